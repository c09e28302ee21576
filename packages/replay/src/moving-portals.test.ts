import { distance, loadLevel, sceneOf, startState, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { discreteStateReader } from './discrete-state.ts';
import { patchBetween } from './patch.ts';
import { storedFormOf } from './stored-state.ts';
import { HALL } from './testing/record.ts';

const level = loadLevel({
  ...HALL,
  elements: [
    ...HALL.elements,
    { type: 'platform', id: 'lift', at: [6, 2], to: [9, 3] },
    { type: 'pair', a: { at: [6, 2.25], facing: 90, on: 'lift' }, b: { at: [1, 3], facing: 0 } },
  ],
});
const first = step(level, startState(level, []), []);
const scenes = [first, step(level, first, [])].map((state) => sceneOf(level, state));
const stored = scenes.map((scene) => storedFormOf(level.file.elements, scene));

test('a portal on a platform adds nothing to a tick of a replay, and is read back in its place', () => {
  expect(Object.keys(patchBetween(...stored))).toEqual(['statuses']);
  const { portals } = discreteStateReader(level)(stored[1]);
  expect(distance(portals[0].at, scenes[0].portals[0].at)).toBeCloseTo(0.05, 9);
  expect(portals.map(({ link }) => link)).toEqual(scenes[1].portals.map(({ link }) => link));
});

test('a portal on an element that is no platform is refused', () => {
  const damaged = structuredClone(stored[0]);
  damaged.portals[0].seating.face = -1;
  expect(() => discreteStateReader(level)(damaged)).toThrow('Invalid');
});
