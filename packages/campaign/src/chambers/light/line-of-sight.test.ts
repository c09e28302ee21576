// These chambers need two robots because of what cannot be seen from where, which the lone player seldom puts to the test.

import { bodyOf, distance, previewShots, sceneOf, startState, sub, unit, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { aBridgeTooFew } from './a-bridge-too-few.ts';
import { backSeatDriver } from './back-seat-driver.ts';
import { pullTheRug } from './pull-the-rug.ts';

/** Whether a robot anywhere in a box could open a portal on the upright 2 m panel whose middle is given. */
function canShoot({ level }, panel, [left, bottom, right, top]) {
  const state = startState(level, [0]);
  for (let x = left + 0.6; x < right - 0.5; x += 0.4) {
    for (let y = bottom + 0.6; y < top - 0.5; y += 0.4) {
      bodyOf(state, 0).position = vec(x, y);
      const scene = sceneOf(level, state);
      for (const offset of [-0.98, -0.5, 0, 0.5, 0.98]) {
        const aim = unit(sub(vec(panel.x, panel.y + offset), vec(x, y)));
        const [landing] = previewShots(level, { ...scene, robots: [{ seat: 0, aim }] }, 0);
        if ('placement' in landing && distance(landing.to, panel) < 1) return true;
      }
    }
  }
  return false;
}

test('the panel in the chimney is seen only from the middle of the lake', () => {
  const sees = (box) => canShoot(aBridgeTooFew, vec(26, 15), box);
  expect(sees([20, 4, 26, 8])).toBe(true);
  expect(
    [
      [2, 4, 8, 14],
      [8, 3, 19, 8],
      [27, 3, 40, 8],
    ].filter(sees),
  ).toEqual([]);
});

test('neither fan’s panel is seen by a robot that falls from the cab', () => {
  const [cab, deck, lane] = [
    [9, 11, 28, 14],
    [2, 17, 17, 21],
    [9, 3, 28, 10],
  ];
  expect([cab, lane].map((box) => canShoot(backSeatDriver, vec(14, 15), box))).toEqual([true, false]);
  expect([deck, lane].map((box) => canShoot(backSeatDriver, vec(8, 23), box))).toEqual([true, false]);
});

test('the panel that catches the bridge is not seen from the shaft or the attic', () => {
  const sees = (box) => canShoot(pullTheRug, vec(7, 10), box);
  expect(sees([16, 10, 23, 14])).toBe(true);
  expect(
    [
      [2, 3, 4, 23],
      [4, 20, 9, 23],
      [9, 16, 37, 23],
    ].filter(sees),
  ).toEqual([]);
});
