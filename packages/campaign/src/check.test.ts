import { expect, test } from 'vitest';
import { checkChamber } from './check.ts';
import { fireAt, jumpOnto, vec, walkTo } from './script.ts';
import { PLANTED } from './testing/planted.ts';

const check = (level, solution, ticks) => checkChamber({ id: 'planted', level, solution }, { seed: 1, ticks });
const overTheStep = [jumpOnto(vec(12.5, 2)), walkTo(21.5)];

test('a co-op chamber fails if one part of its solution gets out alone', () => {
  expect(check(PLANTED.walking(true), [[], overTheStep], 0)).toMatchObject({
    reachedExitAlone: true,
    faults: expect.arrayContaining(['can be finished alone, by the part for seat 1']),
  });
});

test('a co-op chamber fails if the lone player gets out', () => {
  expect(check(PLANTED.portals(true), [[], []], 10_000)).toMatchObject({
    reachedExitAlone: true,
    faults: expect.arrayContaining([expect.stringContaining('can be finished alone, by the lone player')]),
  });
});

test('a solo chamber is meant to be finished alone', () => {
  const verdict = check(PLANTED.walking(true), [overTheStep], 0);
  expect(verdict).toMatchObject({ players: 1, solved: true, reachedExitAlone: true, faults: [] });
});

test('a solution that is stuck says where', () => {
  expect(check(PLANTED.portals(false), [[walkTo(4), fireAt('a', vec(23, 2))]], 0)).toMatchObject({
    solved: false,
    faults: ['is not solved: seat 0 is stuck at goal 2, fireAt(a, (23, 2))'],
  });
});
