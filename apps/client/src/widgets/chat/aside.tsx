import type { JSX } from 'preact';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import type { Talk } from '../../session/talk/talk.ts';

/** Milliseconds for which a refusal shows. */
const ASIDE_MS = 4000;

export function Aside({ talk }: { talk: Talk }): JSX.Element {
  const aside = talk.aside.value;
  const isOld = useHasLasted(aside, ASIDE_MS);
  return (
    <p class="talk-aside" aria-live="assertive">
      {!isOld && aside?.text}
    </p>
  );
}
