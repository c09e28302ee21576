import { inputFrom, loadLevel, sceneOf, startState, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { arcsFor } from './arcs.ts';

test('flying cubes get an arc; resting, sliding and hanging ones, and a standing robot, get none', () => {
  const level = loadLevel({
    format: 1,
    rows: [...Array(10).fill('.'.repeat(30)), '#'.repeat(30)],
    elements: [
      { type: 'spawn', at: [2, 1.6] },
      { type: 'cube', at: [5, 1.4] },
      { type: 'cube', at: [8, 1.4], velocity: [8, 0] },
      { type: 'cube', at: [15, 6], velocity: [3, 0] },
      { type: 'cube', at: [20, 6], velocity: [3, 2] },
      { type: 'cube', id: 'bob', at: [25, 6], velocity: [3, 0] },
      { type: 'rod', a: { body: 'bob' }, b: { at: [25, 9] } },
    ],
  });
  // After a tenth of a second, the cube that was thrown up is at its apex.
  let state = startState(level, [0]);
  for (let tick = 0; tick < 6; tick++) state = step(level, state, []);
  const arcs = arcsFor(level, sceneOf(level, state), 0);
  expect(arcs.map(({ body }) => Math.round(body.position.x))).toEqual([15, 20]);
});

test('a held cube shows its holder, and nobody else, where a throw would go', () => {
  const level = loadLevel({
    format: 1,
    rows: [...Array(10).fill('.'.repeat(30)), '#'.repeat(30)],
    elements: [
      { type: 'spawn', at: [4, 1.6] },
      { type: 'spawn', at: [1, 1.6] },
      { type: 'cube', at: [5.3, 1.4] },
    ],
  });
  let state = startState(level, [0, 1]);
  for (let tick = 0; tick < 20; tick++) {
    const buttons = tick === 2 ? ['grab'] : [];
    const aim = tick > 2 ? vec(1, 1) : vec(1, 0);
    state = step(level, state, [inputFrom({ aim, held: buttons, pressed: buttons }, 0)]);
  }
  const scene = sceneOf(level, state);
  const [{ body, end }] = arcsFor(level, scene, 0);
  expect(body.kind).toBe('cube');
  expect(end.at.x).toBeGreaterThan(body.position.x + 2);
  expect(arcsFor(level, scene, 1)).toEqual([]);
});
