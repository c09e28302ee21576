import { useSignal } from '@preact/signals';
import { CHAMBERS } from '@throughline/campaign';
import type { JSX } from 'preact';
import type { Controls } from '../controls/controls.ts';
import { OfflineGame } from '../play/offline-game.ts';
import type { OnlineSeat } from '../play/online-seat.ts';
import { Dialog } from './dialog.tsx';
import { Invite } from './invite.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';

interface Props {
  readonly game: OfflineGame | OnlineSeat;
  readonly controls: Controls;
  readonly goal: string | undefined;
  readonly isFinished: boolean;
  close(): void;
  leave(): void;
}

export function Menu({ game, controls, goal, isFinished, close, leave }: Props): JSX.Element {
  const showsSettings = useSignal(false);
  const showSettings = (isOpen: boolean): void => {
    showsSettings.value = isOpen;
  };
  const isOffline = game instanceof OfflineGame;
  const thenClose = (act: () => void) => (): void => {
    act();
    close();
  };
  return (
    <>
      <Dialog kind="menu" title={isOffline ? 'Paused' : `Room ${game.code}`} close={close}>
        <p>
          {goal} {!isOffline && 'The game goes on while this is open.'}
        </p>
        <button type="button" class="primary large" onClick={close}>
          Resume
        </button>
        <button type="button" class="large" onClick={thenClose(() => game.restart())}>
          {isFinished ? 'Play again from the start' : 'Restart chamber'}
        </button>
        {!isOffline && game.canTakeBoth && (
          <button type="button" class="large" onClick={thenClose(() => game.takeBoth())}>
            Take both robots
          </button>
        )}
        <button type="button" class="large" onClick={() => showSettings(true)}>
          Settings
        </button>
        <button type="button" class="large" onClick={leave}>
          {isOffline ? 'Home' : 'Leave room'}
        </button>
        {isOffline ? (
          <nav class="row" aria-label="Chambers">
            {CHAMBERS.map(({ id, level }, place) => (
              <button
                key={id}
                type="button"
                aria-current={place === game.chamber}
                onClick={thenClose(() => game.enter(place))}
              >
                {place + 1} · {level.file.name}
              </button>
            ))}
          </nav>
        ) : (
          <Invite code={game.code} />
        )}
      </Dialog>
      {showsSettings.value && <SettingsDialog controls={controls} close={() => showSettings(false)} />}
    </>
  );
}
