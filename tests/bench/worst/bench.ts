// How long the costliest levels can hold up the other rooms of a server.

import { loadLevel, startState, step, TooMuchWork, withinWork } from '@throughline/sim';
import { LevelCatalog } from '../../../apps/server/src/levels/level-catalog.ts';
import { median } from '../measure.ts';
import { BALLS } from '../step/scenes.ts';
import { WORST } from './levels.ts';

/** A level's first five ticks have a lower limit, so the next five are measured apart. */
const OPENING_TICKS = 5;

/** Ticks of the baseline, a pit of bouncing balls. They also warm up the compiler. */
const PIT_TICKS = 600;

/** Milliseconds that `work` takes, whether it ends or is refused, and its result or null. */
function timed(work) {
  const start = performance.now();
  let result = null;
  try {
    result = work();
  } catch (error) {
    if (!(error instanceof TooMuchWork || /cannot be hosted/.test(error.message))) throw error;
  }
  return { ms: performance.now() - start, result };
}

/** The longest tick from `tick` on, as if the level had been light until then. */
function longestTickMs(level, tick) {
  const stepper = new LevelCatalog([], {}).stepperFor('custom');
  let [state, longest] = [{ ...startState(level, [0]), tick }, 0];
  while (state && state.tick < tick + OPENING_TICKS) {
    const { ms, result } = timed(() => stepper(level, state, []));
    [state, longest] = [result, Math.max(longest, ms)];
  }
  return longest;
}

function ballPit() {
  let [state, mostUnits] = [startState(BALLS.level, []), 0];
  const times = Array.from({ length: PIT_TICKS }, () => {
    const { ms, result } = timed(() => withinWork(Number.MAX_SAFE_INTEGER, () => step(BALLS.level, state, [])));
    [state, mostUnits] = [result.result, Math.max(mostUnits, result.units)];
    return ms;
  });
  return { mostUnits, ms: median(times) };
}

export function benchWorst() {
  const pit = ballPit();
  const files = Object.values(WORST);
  const reads = files.map((file) => timed(() => new LevelCatalog([], { level: JSON.stringify(file) })));
  const levels = files.filter((_, index) => reads[index].result).map((file) => loadLevel(file));
  const longestFrom = (tick) => Math.max(...levels.map((level) => longestTickMs(level, tick)));
  const [opening, later] = [longestFrom(0), longestFrom(OPENING_TICKS)];
  return {
    longestReadMs: Math.max(...reads.map(({ ms }) => ms)),
    longestOpeningTickMs: opening,
    longestTickMs: later,
    longestTickInBallPitTicks: later / pit.ms,
    ballPitUnits: pit.mostUnits,
  };
}
