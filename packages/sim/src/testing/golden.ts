// One long, busy run, whose hash must be the same on every JavaScript engine. It uses nothing that only Node has.

import { formatHash, hashState, loadLevel, startState, step } from '../index.ts';
import { MAYHEM, mashing } from './mayhem.ts';
import { meddling, WORKS } from './works.ts';

/** If the rules have changed on purpose, raise RULES_VERSION, and pin it here with the new hash. */
export const GOLDEN = { rules: 4, hash: '01983658' };

/** Ticks: nearly three minutes of play, restarted now and then so that the cubes never all settle out of reach. */
const [TICKS, RESTART_EVERY] = [10_000, 2500];

/** The hash folds in every tick's, so a difference that later dies away still shows. Under 1, `share` shortens each level's part. */
export function playGolden(share = 1) {
  let [folded, crossings] = [0, 0];
  for (const [file, frames] of [
    [MAYHEM, mashing(7, share * (TICKS - RESTART_EVERY))],
    [WORKS, meddling(7, share * RESTART_EVERY)],
  ]) {
    const level = loadLevel(file);
    let state = startState(level, [0, 1]);
    for (const inputs of frames) {
      state = step(level, state, inputs, state.tick % RESTART_EVERY === RESTART_EVERY - 1 ? [{ type: 'restart' }] : []);
      folded = (Math.imul(folded, 31) + hashState(state)) >>> 0;
      crossings += state.events.filter(({ type }) => type === 'crossing').length;
    }
  }
  return { hash: formatHash(folded), crossings };
}
