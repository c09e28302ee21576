import type { JSX } from 'preact';
import type { Talk } from '../../talk/talk.ts';
import { useHasLasted } from '../use-has-lasted.ts';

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
