import type { ComponentChildren } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import type { invitationTo } from '../../session/online/invitation.ts';
import styles from './reach-note.module.css';

export type Invitation = ReturnType<typeof invitationTo> & {
  readonly isLoopbackOnly: boolean;
};

interface Props extends Invitation {
  /** Whether it has a dialog's usual type size. Beside a room's link it is small print. */
  readonly isFullSize?: boolean;
}

/** Warns if an invite link works only on this machine or this network. */
export function ReachNote({ reachableFrom, isLoopbackOnly, isFullSize }: Props): ComponentChildren {
  const size = !isFullSize && styles.small;
  if (reachableFrom === 'this network')
    return <p class={classes(styles.note, size)}>This link works for anyone on your network.</p>;
  return (
    reachableFrom === 'this machine' && (
      <p class={classes(kit.warning, size)}>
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
