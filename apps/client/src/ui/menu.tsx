import { CHAMBERS } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OnlineSeat } from '../play/online-seat.ts';
import { Solo } from '../play/solo.ts';
import { Invite } from './invite.tsx';

interface Props {
  readonly game: Solo | OnlineSeat;
  readonly isFinished: boolean;
  close(): void;
  leave(): void;
}

export function Menu({ game, isFinished, close, leave }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isSolo = game instanceof Solo;
  const thenClose = (act: () => void) => (): void => {
    act();
    close();
  };
  return (
    <dialog ref={dialog} class="card menu" aria-labelledby="menu-title" closedby="any" onCancel={close}>
      <h2 id="menu-title">{isSolo ? 'Paused' : `Room ${game.code}`}</h2>
      {!isSolo && <p>The game goes on while this is open.</p>}
      <button type="button" class="primary large" onClick={close}>
        Resume
      </button>
      <button type="button" class="large" onClick={thenClose(() => game.restart())}>
        {isFinished ? 'Play again from the start' : 'Restart chamber'}
      </button>
      <button type="button" class="large" onClick={leave}>
        {isSolo ? 'Home' : 'Leave room'}
      </button>
      {isSolo ? (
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
      <p>
        The arrow keys also run, <kbd>W</kbd> also jumps, and <kbd>1</kbd> and <kbd>2</kbd> also shoot.
      </p>
    </dialog>
  );
}
