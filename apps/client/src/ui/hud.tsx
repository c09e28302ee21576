import './hud.css';
import { useSignal } from '@preact/signals';
import { CHAMBERS } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../controls/controls.ts';
import type { Glance } from '../glance.ts';
import type { Navigator } from '../navigator.ts';
import type { OnlineSeat } from '../play/online-seat.ts';
import { Solo } from '../play/solo.ts';
import { Invite } from './invite.tsx';
import { Keys } from './keys.tsx';
import { Menu } from './menu.tsx';
import { Players, RestartVote } from './players.tsx';
import { Solved } from './solved.tsx';

interface Props {
  readonly game: Solo | OnlineSeat;
  readonly glance: Glance;
  readonly seat: number;
  readonly controls: Controls;
  readonly navigator: Navigator;
}

export function Hud({ game, glance, seat, controls, navigator }: Props): JSX.Element {
  const isMenuOpen = useSignal(false);
  const isSolo = game instanceof Solo;
  const showMenu = (isOpen: boolean): void => {
    isMenuOpen.value = isOpen;
    controls.release();
    if (isSolo) game.isPaused = isOpen;
  };
  useLayoutEffect(() => {
    controls.obey = (order) => {
      if (order === 'menu') showMenu(!isMenuOpen.value);
      else if (order === 'restart') game.restart();
      else if (isSolo) game.swap();
    };
    const pauseIfHidden = (): void => void (isSolo && document.hidden && showMenu(true));
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      controls.obey = null;
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [game]);

  const { name, goal } = glance.level.file;
  const chamber = isSolo ? game.chamber : game.lobby.value.chamber;
  const players = isSolo ? [] : Object.values(game.lobby.value.players).sort((a, b) => a.seat - b.seat);
  return (
    <main class="hud">
      <header>
        <div class="chamber">
          <h1>
            <span>
              {chamber + 1}/{CHAMBERS.length}
            </span>{' '}
            {name}
          </h1>
          <p>{goal}</p>
        </div>
        {!isSolo && players.length < 2 && <Invite code={game.code} />}
        <div class="row">
          {!isSolo && <Players players={players} ownSeat={seat} />}
          <button type="button" onClick={() => showMenu(true)}>
            {isSolo ? 'Pause' : 'Menu'}
          </button>
        </div>
      </header>
      {glance.solvedSeconds !== null && (
        <Solved chamber={chamber} seconds={glance.solvedSeconds} again={() => game.restart()} />
      )}
      <footer>
        {!isSolo && game.isSilent.value && (
          <p class="card vote" role="status">
            The server has stopped answering. Waiting for it…
          </p>
        )}
        <RestartVote players={players} ownSeat={seat} />
        <Keys
          tried={controls.tried.value}
          glance={glance}
          seat={seat}
          isSolo={isSolo}
          showsArcs={controls.showsArcs.value}
        />
      </footer>
      {isMenuOpen.value && (
        <Menu
          game={game}
          isFinished={glance.solvedSeconds !== null && chamber === CHAMBERS.length - 1}
          close={() => showMenu(false)}
          leave={() => navigator.go('/')}
        />
      )}
    </main>
  );
}
