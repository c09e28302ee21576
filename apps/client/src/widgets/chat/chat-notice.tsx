import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import type { Talk } from '../../session/talk/talk.ts';
import styles from './chat-notice.module.css';

/** Milliseconds for which a refusal shows. */
const NOTICE_MS = 4000;

export function ChatNotice({ talk, ...rest }: { talk: Talk; class?: string | undefined }): JSX.Element {
  const aside = talk.notice.value;
  const isOld = useHasLasted(aside, NOTICE_MS);
  return (
    <p class={classes(styles.notice, rest.class)} aria-live="assertive">
      {!isOld && aside?.text}
    </p>
  );
}
