import { bodyOf, IDLE, inputFrom, loadLevel, startState, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { eventsOf, play } from '../../testing/play.ts';
import file from './pass-it-on.json' with { type: 'json' };
import { passItOn } from './pass-it-on.ts';

test('the row of balls hands nine tenths of the striker’s speed to its partner', () => {
  const states = play(passItOn);
  const [{ exitSpeed }] = eventsOf(states, 'crossing');
  expect(Math.max(...states.map((state) => bodyOf(state, 1).velocity.x)) / exitSpeed).toBeGreaterThan(0.9);
});

/** Whether a robot that slides off the ice at `speed` gets across, if it holds the jump key on these ticks. */
function crosses(speed, jumpFrom = 0, jumpTicks = 0) {
  const elements = [{ type: 'spawn', at: [19, 5.6] }, ...file.elements.filter(({ type }) => type === 'acid')];
  const level = loadLevel({ ...file, elements });
  let state = step(level, startState(level, [0]), [IDLE]);
  state.bodies[0].velocity = vec(speed, 0);
  for (let tick = 0; tick < 90; tick++) {
    const held = tick >= jumpFrom && tick < jumpFrom + jumpTicks ? ['jump'] : [];
    state = step(level, state, [inputFrom({ move: vec(1, 0), held, pressed: tick === jumpFrom ? held : [] }, 0)]);
    if (state.bodies[0].position.x > 35.5) return true;
  }
  return false;
}

test.each([22, 27, file.maxSpeed])('a robot that is struck to %i m/s passes under the overhang', (speed) => {
  expect(crosses(speed)).toBe(true);
});

// Throwing the last ball at itself gives a robot under 13 m/s.
test('no jump, long or short, crosses the acid at 15 m/s', () => {
  for (let from = 0; from < 32; from += 2)
    expect([crosses(15, from, 1), crosses(15, from, 30)]).toEqual([false, false]);
});
