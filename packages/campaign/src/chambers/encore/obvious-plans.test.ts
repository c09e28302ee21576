// In each of these chambers the plan that nearly works must fail, or the next insight is never needed.

import { expect, test } from 'vitest';
import { after, area, dropAt, fireAt, holdKeys, partnerIsIn, pause, vec, waitUntil, walkTo } from '../../script.ts';
import { eventsOf, play } from '../../testing/play.ts';
import { longAndShort } from './long-and-short.ts';
import { FAR_LOW, powerCut, YARD } from './power-cut.ts';

const highest = (states, seat) => Math.max(...states.map(({ bodies }) => bodies[seat].position.y));

test('in The long and the short, a plank that grows as it rises is too hard to push', () => {
  const pusher = [fireAt('a', vec(2, 2.4)), fireAt('b', vec(16, 2)), holdKeys('left', after(600))];
  const height = highest(play({ ...longAndShort, solution: [[], pusher] }), 0);
  expect(height).toBeGreaterThan(2.7);
  expect(height).toBeLessThan(9);
});

test('in The long and the short, the plank as it comes is a lift, but too short a one', () => {
  const rider = [fireAt('a', vec(2, 2.4)), fireAt('b', vec(16, 2))];
  const height = highest(play({ ...longAndShort, solution: [rider, [pause(180), holdKeys('left', after(600))]] }), 0);
  expect(height).toBeGreaterThan(9);
  expect(height).toBeLessThan(12);
});

test('in Power cut, a red robot can’t shoot the far room, even with the power off', () => {
  const first = [walkTo(29.6), waitUntil(partnerIsIn(area(30.8, 7, 32, 9))), dropAt(25.5, YARD), fireAt('b', FAR_LOW)];
  const states = play({ ...powerCut, solution: [first, [walkTo(31.8)]] });
  const shots = eventsOf(states, 'shot');
  expect(shots).not.toHaveLength(0);
  expect(Math.min(...shots.map(({ to }) => to.x))).toBeGreaterThan(12);
});

test('in Power cut, a robot that runs from the plate is burnt', () => {
  const states = play({ ...powerCut, solution: [[walkTo(30.3), holdKeys('left', after(60))], []] });
  expect(Math.min(...states.map(({ bodies }) => bodies[0].position.x))).toBeCloseTo(28, 0);
});
