import { expect, test } from 'vitest';
import { loadLevel, RollbackError, startState, step, withRollback } from './index.ts';
import { MAYHEM, mashing } from './testing/mayhem.ts';

function play(stepper, ticks = 400) {
  const [level, checked] = [loadLevel(MAYHEM), withRollback(stepper)];
  return mashing(5, ticks).reduce((state, inputs) => checked(level, state, inputs), startState(level, [0, 1]));
}

const nudged = (state, by) => ({ ...state, bodies: state.bodies.map((body) => ({ ...body, spin: body.spin + by })) });

test('the real step survives a rollback on every tick', () => {
  expect(play(step).tick).toBe(400);
});

test('a counter planted outside the state is caught, however seldom and slightly it acts', () => {
  let calls = 0;
  expect(() => play((...given) => nudged(step(...given), ++calls === 900 ? 1e-15 : 0))).toThrow(RollbackError);
});

test('so is a memory of the tick before', () => {
  let lastAim = 0;
  const remembering = (level, state, inputs) => {
    const next = nudged(step(level, state, inputs), lastAim === inputs[0].aim ? 0 : 1e-9);
    lastAim = inputs[0].aim;
    return next;
  };
  expect(() => play(remembering)).toThrow(/Tick \d+ gave the hash \w{8}, and \w{8} after a rollback/);
});

test('and one that rides on a state but is lost when it is saved', () => {
  const riders = new WeakSet();
  const riding = (level, state, inputs) => {
    const next = nudged(step(level, state, inputs), riders.has(state) ? 1e-9 : 0);
    riders.add(next);
    return next;
  };
  expect(() => play(riding)).toThrow(RollbackError);
});
