import { isChamber, parOf } from '@throughline/campaign';
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { BUILT_IN_DEVICE } from '../../engine/input/device.ts';
import { Iris } from '../../kit/iris.tsx';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import { useTitle } from '../../kit/use-title.ts';
import type { Game } from '../../session/game.ts';
import type { HudState } from '../../session/hud-state.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import type { Router } from '../../session/router.ts';
import { Tools } from '../../widgets/sandbox-tools/tools.tsx';
import { StoryLine } from './campaign/story-line.tsx';
import { useResult } from './campaign/use-result.ts';
import { ControlHints } from './control-hints.tsx';
import { Timeline } from './echo/timeline.tsx';
import { Header } from './header.tsx';
import styles from './hud.module.css';
import { hudLayout } from './layout.ts';
import { Panels } from './panels.tsx';
import { Ranking, useIsRanked } from './ranking/on-demand.tsx';
import { RobotState } from './robot-state.tsx';
import { Invite } from './room/invite.tsx';
import { Newcomer } from './room/newcomer.tsx';
import { RoomNews } from './room/room-news.tsx';
import { Vote } from './room/vote.tsx';
import { Solved } from './solved.tsx';
import { TalkPanel } from './talk/talk-panel.tsx';
import { useHudActions } from './use-hud-actions.ts';
import { type Panel, usePanels } from './use-panels.ts';
import { WorkshopActions, WorkshopTracker } from './workshop/on-demand.tsx';

/** Milliseconds for which a chamber's goal is shown where it may hide the level: time to read it twice. */
const GOAL_MS = 10_000;

interface Props {
  readonly game: Game;
  /** The player's seat, if they are in a room. It is the `game` too, unless they are playing alone while they wait. */
  readonly online: OnlineSeat | null;
  readonly hudState: HudState;
  readonly seat: number;
  readonly controls: Controls;
  readonly router: Router;
  /** For a game that began from a replay. */
  readonly banner?: JSX.Element | undefined;
  /** More to put beside the menu's button. */
  readonly bar?: JSX.Element | undefined;
}

/** Lays out everything that is shown over a game: the header, chat, the news at the foot, and the dialogs. */
export function Hud({ game, online, hudState, seat, controls, router, banner, bar }: Props): JSX.Element {
  const { playing, score, talk } = game;
  const [{ level }, { isCloseUp }] = [playing, hudState];
  const result = useResult(game);
  const panels = usePanels(game, result, controls);
  const show = (panel: Panel): void => {
    if (panels.value.length === 0) panels.value = [panel];
  };
  useIsRanked(game);
  const ranking = { game, online, router, show };
  useHudActions(game, controls, () => show('menu'));
  const newcomer = online?.waiting.newcomer.value;
  useTitle(newcomer ? `${newcomer.name} has joined` : online ? `Room ${online.room.code}` : level.file.name);
  useLayoutEffect(() => {
    // A hidden tab paused the wait. The room doesn't pause, and the menu would hide the news.
    if (newcomer && panels.value.at(-1) === 'menu') panels.value = [];
  }, [newcomer]);
  const hasBegun = useHasLasted(playing, GOAL_MS);
  const ownSeat = online?.room.seat ?? seat;
  const invite = online && online.room.players.value.length < 2 && (
    <Invite game={online} showOptions={() => show('room')} />
  );
  // A phone's or a tablet's header has no room for the invite.
  const isHandheld = BUILT_IN_DEVICE === 'touch';
  const story = !banner && <StoryLine playing={playing} />;
  // At the foot the story can hide a floor, so it goes in the header unless a room's players or a phone fill that.
  const isStoryAbove = !online && !isHandheld && hudLayout.value === 'desktop';
  return (
    <main class={styles.hud} data-hud={hudLayout.value}>
      <Header
        {...{ game, online, ownSeat, hasBegun, isCloseUp, bar, show }}
        isFromReplay={banner !== undefined}
        hasResult={result !== null}
        robotState={<RobotState {...{ level, hudState }} />}
        notice={isStoryAbove ? story : !isHandheld && invite}
      />
      <div class={styles.playfield} ref={controls.playfield} data-playfield data-is-cropped={isCloseUp} />
      {talk && <TalkPanel game={game} talk={talk} controls={controls} ownSeat={game === online ? ownSeat : null} />}
      <footer>
        {!hasBegun && (
          <p class={styles.goal} data-tip>
            {level.file.goal}
          </p>
        )}
        {!isStoryAbove && story}
        {!panels.value.includes('finish') && banner}
        {!banner && !isChamber(playing) && score && (
          <Solved score={score} par={parOf(playing)} again={() => game.answerOrRestart()}>
            <WorkshopActions game={game} router={router} choose={(next) => game.choose(next)} />
            <Ranking part="Button" {...ranking} />
            <Ranking part="Card" {...ranking} />
          </Solved>
        )}
        {online && <Newcomer waiting={online.waiting} />}
        {online && <RoomNews game={online} invite={() => show('room')} />}
        {online && panels.value.length === 0 && <Vote game={online} hasKey />}
        {isHandheld && invite}
        {level.isSandbox && (
          <Tools key={playing} {...{ controls, seat, level }} vote={online && <Vote game={online} />} />
        )}
        <Timeline game={game} />
        <ControlHints {...{ controls, hudState, seat, level, hasBegun }} canSwap={game.canSwap} game={game.kind} />
      </footer>
      <Fragment key={game}>
        {!banner && <WorkshopTracker game={game} />}
        <Iris key={playing} />
      </Fragment>
      <Panels open={panels} {...{ game, online, result, controls, router, banner }} />
    </main>
  );
}
