import { isChamber } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from '../../kit/dialog.tsx';
import { OfflineGame } from '../../session/local/offline-game.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';

interface Props {
  readonly game: OfflineGame | OnlineSeat;
  readonly children: ComponentChildren;
  show(panel: 'hint' | 'finish' | 'chambers' | 'settings' | 'room'): void;
  close(): void;
  leave(): void;
}

export function Menu({ game, children, show, close, leave }: Props): JSX.Element {
  const isOffline = game instanceof OfflineGame;
  const isPuzzle = isChamber(game.playing);
  const thenClose = (act: () => void) => (): void => {
    act();
    close();
  };
  return (
    <Dialog kind="menu" title={isOffline ? 'Paused' : `Room ${game.room.code}`} close={close}>
      <p>
        {game.playing.level.file.goal} {!isOffline && 'The game goes on while this is open.'}
      </p>
      <button type="button" class="primary large" onClick={close}>
        Resume
      </button>
      <button type="button" class={isPuzzle ? 'large half' : 'large'} onClick={thenClose(() => game.restart())}>
        {isPuzzle ? 'Restart chamber' : game.playing.level.isSandbox ? 'Reset sandbox' : 'Restart'}
      </button>
      {isPuzzle && (
        <button type="button" class="large half" onClick={() => show(game.score ? 'finish' : 'hint')}>
          {game.score ? 'Results' : 'Hint'}
        </button>
      )}
      <button type="button" class="large half" onClick={() => show('settings')}>
        Settings
      </button>
      <button type="button" class="large half" onClick={() => show('chambers')}>
        Chambers
      </button>
      {!isOffline && (
        <button type="button" class="large" onClick={() => show('room')}>
          Invite and room options
        </button>
      )}
      {!isOffline && game.secondRobot.canTake && (
        <button type="button" class="large" onClick={thenClose(() => game.secondRobot.take())}>
          Take both robots
        </button>
      )}
      <button type="button" class="large" onClick={leave}>
        {isOffline ? 'Home' : 'Leave room'}
      </button>
      {children}
    </Dialog>
  );
}
