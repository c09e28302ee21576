import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import styles from './menu.module.css';

/** Asks before Back or a dropped file takes a player out of their room. */
export function LeaveDialog({ answer }: { answer(isLeaving: boolean): void }): JSX.Element {
  return (
    <Dialog kind="menu" class={styles.menu} title="Leave the room?" close={() => answer(false)}>
      <p>You would give up your robot, and the game would go on without you.</p>
      <button type="button" class={classes(kit.primary, kit.large, styles.half)} onClick={() => answer(false)}>
        Stay
      </button>
      <button type="button" class={classes(kit.large, styles.half)} onClick={() => answer(true)}>
        Leave
      </button>
    </Dialog>
  );
}
