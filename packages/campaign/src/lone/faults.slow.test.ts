import { loadLevel } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { spinDoctor } from '../chambers/gravity/spin-doctor.ts';
import { carryTo, drop, jumpOnto, vec, walkTo } from '../script.ts';
import { findDeadEnds } from './dead-ends.ts';
import { findSkip } from './skips.ts';

const BUDGET = { seed: 1, ticks: 3000 };

/** A cube, a plate, a door and an exit in a row, with a pool of acid behind the spawn. */
const chamberWith = (elements, doorInputs = ['plate']) => ({
  id: 'planted',
  level: loadLevel({
    format: 1,
    rows: ['X'.repeat(24), ...Array(4).fill(`X${'.'.repeat(22)}X`), `X...${'X'.repeat(20)}`, 'X'.repeat(24)],
    elements: [
      { type: 'spawn', at: [6, 2.6] },
      { type: 'acid', at: [2.5, 1.5], width: 3 },
      { type: 'cube', id: 'cube', at: [8, 2.4] },
      { type: 'plate', id: 'plate', at: [11, 2] },
      { type: 'door', at: [19, 4], length: 4, inputs: doorInputs },
      { type: 'exit', at: [21.5, 3.5] },
      ...elements,
    ],
  }),
  solution: [[carryTo('cube', 11), drop(), jumpOnto(vec(11, 2.8)), walkTo(21.5)]],
});

describe('dead ends', () => {
  test('the cube can be lost in the acid, or thrown beyond the door', () => {
    const deadEnds = findDeadEnds(chamberWith([]), BUDGET);
    expect(deadEnds).toHaveLength(2);
    expect(deadEnds.find(({ at }) => at === null).steps).toContainEqual(expect.stringContaining('is lost to acid'));
    expect(deadEnds.find(({ at }) => at !== null).at.x).toBeGreaterThan(19);
  });

  test('a button that calls it back mends both', () => {
    const button = { type: 'button', id: 'call', at: [5, 3], seconds: 0.5 };
    const dispenser = { type: 'dispenser', at: [8, 5], item: 'cube', inputs: ['call'] };
    expect(findDeadEnds(chamberWith([button, dispenser]), BUDGET)).toEqual([]);
  });

  test('a ball that never rests is none, if a button calls it back', () => {
    expect(findDeadEnds(spinDoctor, { seed: 1, ticks: 20_000 })).toEqual([]);
  });
});

describe('skips', () => {
  const withButton = chamberWith([{ type: 'button', id: 'button', at: [15, 3] }], ['plate', 'button']);

  test.each(['cube', 'plate'])('the %s can be skipped only if something else opens the door', (id) => {
    expect(findSkip(withButton, id, BUDGET)).toContainEqual(expect.stringContaining('button goes on'));
    expect(findSkip(chamberWith([]), id, { ...BUDGET, ticks: 1000 })).toBeNull();
  });

  test('a switch on an east wall can be taken out', () => {
    const chamber = chamberWith([{ type: 'receiver', id: 'east', at: [23, 5], facing: 180 }]);
    expect(findSkip(chamber, 'east', BUDGET)).not.toBeNull();
  });

  test('a key element must be in the level', () => {
    expect(() => findSkip(withButton, 'ball', BUDGET)).toThrow('The key element "ball" is not in the level.');
  });
});
