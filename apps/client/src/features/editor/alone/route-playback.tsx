import { useSignal } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import type { Route } from '@throughline/campaign/lone';
import { type Input, startState, TICK_RATE } from '@throughline/sim';
import type { JSX } from 'preact';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { LocalGame } from '../../../session/local/local-game.ts';
import type { Screen } from '../../../session/router.ts';
import styles from './alone.module.css';

/** Ticks between the end of the route and its starting again. */
const RESTART_TICKS = 2 * TICK_RATE;

/** The share of real time at which it can be played. The search makes its moves faster than the eye can follow. */
const SLOW_SPEED = 0.35;

/** The lone player's route, played over and over. */
class RoutePlayback extends LocalGame {
  readonly seat = null;
  isSlow = false;

  constructor(
    playing: Playable,
    private readonly route: Route,
  ) {
    super(playing);
    this.restart();
  }

  /** It starts from tick 0, as the search did. */
  override restart(): void {
    this.resume(startState(this.playing.level, [this.route.seat]));
  }

  override update(now: number): void {
    super.update(now);
    if (this.state.tick >= this.route.inputs.length + RESTART_TICKS) this.restart();
  }

  protected override get speed(): number {
    return this.isSlow ? SLOW_SPEED : 1;
  }

  protected inputs(): (Input | null)[] {
    return Array(this.route.seat + 1).fill(this.route.inputs[this.state.tick] ?? null);
  }
}

export function routeScreen(playing: Playable, route: Route, back: () => void): Screen {
  const playback = new RoutePlayback(playing, route);
  function Bar(): JSX.Element {
    const [isPaused, isSlow] = [useSignal(false), useSignal(false)];
    Object.assign(playback, { isPaused: isPaused.value, isSlow: isSlow.value });
    const title = `One robot gets out in ${(route.inputs.length / TICK_RATE).toFixed(1)} s`;
    return (
      <Dialog kind="solution" frameClass={styles.atFoot} class={styles.playback} title={title} close={back}>
        <button type="button" class={kit.primary} onClick={back}>
          Back to editor
        </button>
        <button type="button" onClick={() => (isPaused.value = !isPaused.value)}>
          {isPaused.value ? 'Play' : 'Pause'}
        </button>
        <button type="button" onClick={() => (isSlow.value = !isSlow.value)}>
          {isSlow.value ? 'Full speed' : 'Slow motion'}
        </button>
        <button type="button" onClick={() => playback.restart()}>
          From the start
        </button>
      </Dialog>
    );
  }
  return { kind: 'page', source: playback, view: <Bar /> };
}
