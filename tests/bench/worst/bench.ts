import { loadLevel, startState, step } from '@throughline/sim';
import { TooHeavy, within } from '../../../apps/server/src/infra/load/watchdog.ts';
import { LevelCatalog } from '../../../apps/server/src/levels/level-catalog.ts';
import { WORST } from './levels.ts';

const TICKS = 5;

/** Milliseconds. Even the unguarded baseline has to end. */
const PATIENCE_MS = 20_000;

/** The longest that reading a level or one of its first ticks holds up the process, in milliseconds. */
function longestStall(read, stepper) {
  let longest = 0;
  const timed = (work) => {
    const start = performance.now();
    try {
      return work();
    } finally {
      longest = Math.max(longest, performance.now() - start);
    }
  };
  try {
    const level = timed(read);
    for (let state = startState(level, [0]); state.tick < TICKS; ) state = timed(() => stepper(level, state, []));
  } catch (error) {
    const isRefusal = error instanceof TooHeavy || /cannot be hosted/.test(error.message);
    if (!isRefusal) throw error;
  }
  return longest;
}

export function benchWorst() {
  const stalls = Object.entries(WORST).map(([name, file]) => {
    const [text, guarded] = [JSON.stringify(file), new LevelCatalog([], {}).stepperFor('custom')];
    return {
      name,
      bare: longestStall(
        () => loadLevel(file),
        (...given) => within(PATIENCE_MS, () => step(...given)),
      ),
      hosted: longestStall(() => new LevelCatalog([], { level: text }).own.level, guarded),
    };
  });
  const worstOf = (way) => Math.max(...stalls.map((stall) => stall[way]));
  return {
    ...Object.fromEntries(stalls.map(({ name, bare }) => [`${name}UnguardedMs`, bare])),
    longestHostedStallMs: worstOf('hosted'),
    ratioToUnguarded: worstOf('hosted') / worstOf('bare'),
  };
}
