import { expect, test } from 'vitest';
import { vec } from '../maths/vec.ts';
import { isAsleep } from '../model/body.ts';
import { Bench, cube, room, spawn } from '../testing/bench.ts';

/** A robot that has a portal in the left wall, a stack of two cubes, and a cube far off. All are asleep. */
function resting() {
  const things = [cube(8, 1.41, { id: 'low' }), cube(8, 2.22, { id: 'high' }), cube(25, 1.41, { id: 'far' })];
  const bench = new Bench(room(30, 8), [spawn(4), ...things]).run(1, { aim: vec(-1, 0), pressed: ['fireA'] }).run(90);
  expect(bench.state.bodies.every(isAsleep)).toBe(true);
  return bench;
}

test('a shot wakes nothing that is far from both portals', () => {
  const bench = resting().run(1, { aim: vec(0, 1), pressed: ['fireB'] });
  expect(bench.state.robots[0].portals[1]).not.toBeNull();
  expect(['low', 'high', 'far'].map((name) => isAsleep(bench.named(name)))).toEqual([true, true, true]);
});

test('a portal that opens under a sleeping stack takes all of it', () => {
  const bench = resting()
    .run(1, { aim: vec(4, -0.6), pressed: ['fireB'] })
    .run(90);
  expect(['low', 'high', 'far'].map((name) => bench.named(name).crossings > 0)).toEqual([true, true, false]);
});
