import './hud.css';
import { isChamber, labelOf } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { BUILT_IN_DEVICE } from '../../engine/input/device.ts';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import { useTitle } from '../../kit/use-title.ts';
import type { HudState } from '../../session/hud-state.ts';
import { OfflineGame } from '../../session/local/offline-game.ts';
import { Solo } from '../../session/local/solo.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import type { Router } from '../../session/router.ts';
import type { Source } from '../../session/source.ts';
import { Players } from '../../widgets/hud/players.tsx';
import { Tools } from '../../widgets/sandbox-tools/tools.tsx';
import { useResult } from './campaign/use-result.ts';
import { Lessons } from './lessons.tsx';
import { type Panel, Panels } from './panels.tsx';
import { Invite } from './room/invite.tsx';
import { LinkMeter } from './room/link-meter.tsx';
import { Onlookers } from './room/onlookers.tsx';
import { RoomNews } from './room/room-news.tsx';
import { Vote } from './room/vote.tsx';
import { Solved } from './solved.tsx';
import { TalkPanel } from './talk/talk-panel.tsx';
import { usePanels } from './use-panels.ts';

/** Milliseconds for which a chamber's goal is shown where it may hide the room: time to read it twice. */
const GOAL_MS = 10_000;

/** Milliseconds in one chamber after which the hint's button lights up: several times what a solution takes. */
const STUCK_MS = 150_000;

interface Props {
  readonly game: OfflineGame | OnlineSeat;
  readonly hudState: HudState;
  readonly seat: number;
  readonly controls: Controls;
  readonly router: Router;
  /** For a game that began from a replay. */
  readonly banner?: JSX.Element | undefined;
  /** More to put beside the menu's button. */
  readonly bar?: JSX.Element | undefined;
}

export function Hud({ game, hudState, seat, controls, router, banner, bar }: Props): JSX.Element {
  const isOffline = game instanceof OfflineGame;
  const kind = game instanceof Solo ? 'solo' : isOffline ? 'duo' : 'room';
  const result = useResult(game);
  const panels = usePanels(game, result, controls);
  const show = (panel: Panel): void => {
    if (panels.value.length === 0) panels.value = [panel];
  };
  const restart = (): void => (isOffline || !game.votes.proposer ? game.restart() : game.votes.answer());
  useLayoutEffect(() => {
    controls.obey = (order) => {
      if (order === 'menu') show('menu');
      else if (order === 'restart') restart();
      else if ('swap' in game) game.swap();
    };
    const pauseIfHidden = (): void => void (isOffline && document.hidden && show('menu'));
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      controls.obey = null;
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [game]);

  const { playing } = game;
  const { name, goal } = playing.level.file;
  useTitle(isOffline ? name : `Room ${game.room.code}`);
  const [hasBegun, isStuck] = [useHasLasted(playing, GOAL_MS), useHasLasted(playing, STUCK_MS)];
  const players = isOffline ? [] : game.room.players.value;
  const ownSeat = isOffline ? seat : (game.room.seat ?? seat);
  const { talk }: Source = game;
  const canSwap = isOffline ? game instanceof Solo && game.canSwap : game.secondRobot.isTaken;
  const invite = !isOffline && players.length < 2 && <Invite game={game} showOptions={() => show('room')} />;
  // A phone's or a tablet's header has no room for the invite.
  const isHandheld = BUILT_IN_DEVICE === 'touch';
  return (
    <main class="hud">
      <header>
        <div class="chamber" data-has-begun={hasBegun} data-is-over-room={hudState.isCloseUp}>
          <h1>
            <span>
              {isChamber(playing)
                ? labelOf(playing)
                : playing.level.isSandbox
                  ? 'Sandbox'
                  : banner
                    ? 'Replay'
                    : 'Custom'}
            </span>{' '}
            {name}
          </h1>
          <p>{goal}</p>
          {!isOffline && <Onlookers lobby={game.room.lobby.value} />}
        </div>
        {!isHandheld && invite}
        <div class="row">
          {bar}
          {!isOffline && <Players lobby={game.room.lobby.value} ownSeat={ownSeat} />}
          {!isOffline && <LinkMeter game={game} />}
          {isChamber(playing) && (
            <button
              type="button"
              data-due={isStuck || result !== null}
              onClick={() => show(result ? 'finish' : 'hint')}
            >
              {result ? 'Results' : 'Hint'}
            </button>
          )}
          <button type="button" onClick={() => show('menu')}>
            {isOffline ? 'Pause' : 'Menu'}
          </button>
        </div>
      </header>
      <div class="playfield" ref={controls.playfield} data-is-cropped={hudState.isCloseUp} />
      {talk && <TalkPanel game={game} talk={talk} controls={controls} ownSeat={isOffline ? null : ownSeat} />}
      <footer>
        {!hasBegun && <p class="goal">{goal}</p>}
        {!panels.value.includes('finish') && banner}
        {!banner && !isChamber(playing) && game.score && <Solved score={game.score} again={restart} />}
        {!isOffline && <RoomNews game={game} invite={() => show('room')} />}
        {!isOffline && panels.value.length === 0 && <Vote game={game} hasKey />}
        {isHandheld && invite}
        {playing.level.isSandbox && (
          <Tools
            key={playing}
            {...{ controls, seat }}
            level={playing.level}
            vote={!isOffline && <Vote game={game} />}
          />
        )}
        <Lessons {...{ controls, hudState, seat, canSwap }} level={playing.level} game={kind} />
      </footer>
      <Panels open={panels} {...{ game, result, controls, router, banner }} />
    </main>
  );
}
