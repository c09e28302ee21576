import './hud.css';
import { useSignal } from '@preact/signals';
import { CHAMBERS } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../controls/controls.ts';
import type { Glance } from '../glance.ts';
import type { Navigator } from '../navigator.ts';
import { OfflineGame } from '../play/offline-game.ts';
import type { OnlineSeat } from '../play/online-seat.ts';
import { Solo } from '../play/solo.ts';
import type { Source } from '../play/source.ts';
import { Invite } from './invite.tsx';
import { Lessons } from './lessons.tsx';
import { Menu } from './menu.tsx';
import { Ping } from './ping.tsx';
import { Players, RestartVote } from './players.tsx';
import { RoomNews } from './room-news.tsx';
import { Solved } from './solved.tsx';
import { TalkPanel } from './talk/talk-panel.tsx';
import { useHasLasted } from './use-has-lasted.ts';

/** Milliseconds for which a small screen shows a chamber's goal: time to read it twice. */
const GOAL_MS = 10_000;

interface Props {
  readonly game: OfflineGame | OnlineSeat;
  readonly glance: Glance;
  readonly seat: number;
  readonly controls: Controls;
  readonly navigator: Navigator;
}

export function Hud({ game, glance, seat, controls, navigator }: Props): JSX.Element {
  const isMenuOpen = useSignal(false);
  const isOffline = game instanceof OfflineGame;
  const kind = game instanceof Solo ? 'solo' : isOffline ? 'duo' : 'room';
  const showMenu = (isOpen: boolean): void => {
    isMenuOpen.value = isOpen;
    controls.release();
    if (isOffline) game.isPaused = isOpen;
  };
  useLayoutEffect(() => {
    controls.obey = (order) => {
      if (order === 'menu') showMenu(!isMenuOpen.value);
      else if (order === 'restart') game.restart();
      else if ('swap' in game) game.swap();
    };
    const pauseIfHidden = (): void => void (isOffline && document.hidden && showMenu(true));
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      controls.obey = null;
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [game]);

  const { name, goal } = glance.level.file;
  const hasBegun = useHasLasted(glance.level, GOAL_MS);
  const chamber = isOffline ? game.chamber : game.lobby.value.chamber;
  const players = isOffline ? [] : game.players.value;
  const ownSeat = isOffline ? seat : (game.ownSeat ?? seat);
  const { talk }: Source = game;
  const canSwap = isOffline ? kind === 'solo' : game.hasBoth;
  return (
    <main class="hud">
      <header>
        <div class="chamber" data-has-begun={hasBegun}>
          <h1>
            <span>
              {chamber + 1}/{CHAMBERS.length}
            </span>{' '}
            {name}
          </h1>
          <p>{goal}</p>
        </div>
        {!isOffline && players.length < 2 && <Invite code={game.code} />}
        <div class="row">
          {!isOffline && <Players players={players} ownSeat={ownSeat} />}
          {!isOffline && <Ping game={game} />}
          <button type="button" onClick={() => showMenu(true)}>
            {isOffline ? 'Pause' : 'Menu'}
          </button>
        </div>
      </header>
      {glance.solvedSeconds !== null && (
        <Solved chamber={chamber} seconds={glance.solvedSeconds} again={() => game.restart()} />
      )}
      {talk && <TalkPanel game={game} talk={talk} controls={controls} ownSeat={isOffline ? null : ownSeat} />}
      <footer>
        {!isOffline && <RoomNews game={game} invite={() => showMenu(true)} />}
        <RestartVote players={players} ownSeat={ownSeat} vote={() => game.restart()} />
        <Lessons controls={controls} glance={glance} seat={seat} game={kind} canSwap={canSwap} />
      </footer>
      {isMenuOpen.value && (
        <Menu
          game={game}
          controls={controls}
          goal={goal}
          isFinished={glance.solvedSeconds !== null && chamber === CHAMBERS.length - 1}
          close={() => showMenu(false)}
          leave={() => navigator.go('/')}
        />
      )}
    </main>
  );
}
