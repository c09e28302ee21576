import { bodyOf, IDLE, inputFrom, loadLevel, startState, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { all, area, dropAt, fireAt, hasCrossed, isStill, partnerIsIn, pause, waitUntil, walkTo } from '../../script.ts';
import { eventsOf, play } from '../../testing/play.ts';
import file from './pass-it-on.json' with { type: 'json' };
import { passItOn } from './pass-it-on.ts';

const topSpeedOf = (states, seat) => Math.max(...states.map((state) => bodyOf(state, seat).velocity.x));

test('the row of balls hands about half of the striker’s speed to its partner', () => {
  const states = play(passItOn);
  expect(topSpeedOf(states, 1) / topSpeedOf(states, 0)).toBeCloseTo(0.5, 1);
});

test('one drop down the well only knocks the partner into the acid', () => {
  const striker = [
    walkTo(11.4),
    fireAt('b', vec(9, 6)),
    walkTo(6.5),
    fireAt('a', vec(6, 5)),
    waitUntil(all(partnerIsIn(area(17, 5, 19, 6)), isStill('partner'))),
    dropAt(5, hasCrossed('me', 1)),
    pause(120),
  ];
  const states = play({ ...passItOn, solution: [striker, [dropAt(22, area(17, 5, 24, 6)), walkTo(18.2)]] });
  expect(topSpeedOf(states, 1)).toBeLessThan(15);
  expect(eventsOf(states, 'loss')).toMatchObject([{ body: 1 }]);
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

test.each([22, 25, 27])('a robot that is struck to %i m/s passes under the overhang', (speed) => {
  expect(crosses(speed)).toBe(true);
});

// Throwing the last ball at itself gives a robot under 13 m/s.
test('no jump, long or short, crosses the acid at 15 m/s', () => {
  for (let from = 0; from < 32; from += 2)
    expect([crosses(15, from, 1), crosses(15, from, 30)]).toEqual([false, false]);
});
