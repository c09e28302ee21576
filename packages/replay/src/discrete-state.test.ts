import { carriedFields, effectFields, loadLevel, sceneOf, startState } from '@throughline/sim';
import { expect, test } from 'vitest';
import { end, pair } from '../../sim/src/testing/pieces.ts';
import { discreteStateReader } from './discrete-state.ts';
import { storedFormOf } from './stored-state.ts';
import { HALL } from './testing/record.ts';

function sceneWith(rules) {
  const level = loadLevel({ ...HALL, elements: [...HALL.elements, pair(end(1, 3, 0), end(11, 3, 180), rules)] });
  const scene = sceneOf(level, startState(level, [0]));
  return { scene, stored: structuredClone(storedFormOf(level.file.elements, scene)), read: discreteStateReader(level) };
}

test("a link's effects are read back as they were", () => {
  const { scene, stored, read } = sceneWith({
    efficiency: 50,
    turnsGravity: true,
    handedness: 'flip',
    tint: '#102030',
  });
  expect(read(stored).portals.map(({ link }) => link)).toEqual(scene.portals.map(({ link }) => link));
  expect(read(stored).portals[0].link).toMatchObject({
    efficiency: 0.5,
    turnsGravity: true,
    flips: true,
    tint: 0x102030,
  });
});

test('a change to any one field of a scene, a body or a robot is stored', () => {
  const level = loadLevel(HALL);
  const { elements } = level.file;
  const plain = sceneOf(level, startState(level, [0]));
  const [body, robot] = [plain.bodies[0], { ...plain.robots[0], hold: { body: 4, via: null }, stance: 'standing' }];
  const scene = { ...plain, robots: [robot] };
  const stored = storedFormOf(elements, scene);
  expect(storedFormOf(elements, { ...scene }, { scene, stored })).toBe(stored);
  const changes = [
    ...Object.keys(stored).map((key) => ({ [key]: [] })),
    ...Object.keys(stored.bodies[0]).map((key) => ({ bodies: [{ ...body, [key]: 99 }] })),
    ...Object.keys(stored.robots[0]).map((key) => ({ robots: [{ ...robot, [key]: 99 }] })),
    ...Object.keys(robot.hold).map((key) => ({ robots: [{ ...robot, hold: { ...robot.hold, [key]: 99 } }] })),
  ];
  for (const changed of changes.map((change) => ({ ...scene, ...change }))) {
    expect(storedFormOf(elements, changed, { scene, stored })).toEqual(storedFormOf(elements, changed));
  }
});

test('a replay from before a pair rule existed reads as if the rule were not used', () => {
  const { stored, read } = sceneWith({});
  const older = structuredClone(stored);
  for (const key in effectFields) for (const { link } of older.portals) delete link[key];
  for (const key in carriedFields) for (const body of older.bodies) delete body[key];
  expect(read(older)).toEqual(read(stored));
});
