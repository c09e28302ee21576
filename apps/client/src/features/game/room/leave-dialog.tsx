import type { JSX } from 'preact';
import { Dialog } from '../../../kit/dialog.tsx';

/** Asks before Back or a dropped file takes a player out of their room. */
export function LeaveDialog({ answer }: { answer(isLeaving: boolean): void }): JSX.Element {
  return (
    <Dialog kind="menu" title="Leave the room?" close={() => answer(false)}>
      <p>You would give up your robot, and the game would go on without you.</p>
      <button type="button" class="primary large half" onClick={() => answer(false)}>
        Stay
      </button>
      <button type="button" class="large half" onClick={() => answer(true)}>
        Leave
      </button>
    </Dialog>
  );
}
