import { hashState } from '@throughline/sim';
import { expect, test } from 'vitest';
import { MAYHEM, mashing, playMayhem } from '../../packages/sim/src/testing/mayhem.ts';
import { bundlePage } from '../support/standalone.ts';

test('a state saved at any tick and loaded into a fresh world steps on to the same hashes', async () => {
  const inputs = mashing(2, 900);
  const states = playMayhem(inputs);
  const hashes = states.map(hashState);
  expect(states.at(-1).bodies.reduce((sum, body) => sum + body.crossings, 0)).toBeGreaterThan(5);

  // A second copy of the modules has a planck world of its own, which has never seen this run.
  const bundle = Buffer.from(await bundlePage('packages/sim/src/index.ts'));
  const fresh = await import(`data:text/javascript;base64,${bundle.toString('base64')}`);
  for (let saved = inputs.length - 1; saved >= 0; saved--) {
    const level = fresh.loadLevel(MAYHEM);
    let state = JSON.parse(JSON.stringify(states[saved]));
    for (const frame of inputs.slice(saved, saved % 100 === 0 ? undefined : saved + 5)) {
      state = fresh.step(level, state, frame);
      expect(fresh.hashState(state)).toBe(hashes[state.tick]);
    }
  }
});
