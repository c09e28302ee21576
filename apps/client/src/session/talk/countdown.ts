import { COUNT_FROM } from '@throughline/netcode';
import { TICK_RATE } from '@throughline/sim';

/** What a countdown shows. */
export type CountdownStep = 'ready' | number | 'go';

/** Ticks for which "go" stays. */
const GO_TICKS = 0.75 * TICK_RATE;

/**
 * `tick` is the predicted one, for which a key pressed now is played. So two people who act on "go" act on the same tick
 * of the game, though the one with more lag does so earlier by the wall clock.
 */
export function countdownStepAt(tick: number, goTick: number): CountdownStep | null {
  if (tick >= goTick) return tick < goTick + GO_TICKS ? 'go' : null;
  const seconds = Math.ceil((goTick - tick) / TICK_RATE);
  return seconds > COUNT_FROM ? 'ready' : seconds;
}
