import { test } from 'vitest';
import { aim, area, grab, isIn, respawn, throwToward, waitUntil, walkTo } from '../../script.ts';
import { expectSolved } from '../../testing/soundness.ts';
import { doubleDuty } from './double-duty.ts';

const [route] = doubleDuty.solution;

test('a cube that is thrown down the trapdoor comes back to the first room', () => {
  const toTheShelf = route.slice(0, 8);
  const loseIt = [walkTo(23.5), aim(20), throwToward(20), waitUntil(isIn('cube', area(2, 2, 13, 3)))];
  expectSolved({ ...doubleDuty, solution: [[...toTheShelf, ...loseIt, respawn(), grab('cube'), walkTo(9), ...route]] });
});
