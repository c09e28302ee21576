import type { ComponentChildren } from 'preact';
import { classes } from '../../kit/classes.ts';
import type { invitationTo } from '../../session/online/invitation.ts';
import styles from './reach-note.module.css';

export type Invitation = ReturnType<typeof invitationTo> & {
  readonly isLoopbackOnly: boolean;
};

/** Warns if an invite link works only on this machine or this network. */
export function ReachNote({ reachableFrom, isLoopbackOnly }: Invitation): ComponentChildren {
  if (reachableFrom === 'this network') return <p class={styles.note}>This link works for anyone on your network.</p>;
  return (
    reachableFrom === 'this machine' && (
      <p class={classes(styles.note, styles.warning)}>
        Only this machine can open this link.{' '}
        {isLoopbackOnly ? (
          <>
            To let friends in, restart with <code>--host 0.0.0.0</code> (in a checkout:{' '}
            <code>npm start -- --host 0.0.0.0</code>)
          </>
        ) : (
          'To let friends in, open the game at an address that they can reach.'
        )}
      </p>
    )
  );
}
