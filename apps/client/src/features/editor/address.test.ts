import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { newPlan } from '../../session/levels/plan.ts';
import { addressOf, BLANK, startFrom, takeUp } from './address.ts';
import { Builder, fakeStorage } from './testing/builder.ts';

const queryOf = (address) => new URL(address, 'http://host').searchParams;

/** A builder who has a level of their own on the shelf, and the plan that a reload would give. */
function setUp() {
  const storage = fakeStorage();
  const builder = new Builder(storage);
  builder.set(['name'], 'Mine');
  const reload = (address) => {
    const { bench } = new Builder(storage);
    return takeUp(bench, queryOf(address), false) && bench.plan.value;
  };
  return { builder, bench: builder.bench, storage, reload };
}

test('an untouched copy of any stock level, or a new one, comes back after a reload, and is not shelved', () => {
  const { bench, storage, reload } = setUp();
  for (const { id, level } of [...CHAMBERS, ...SANDBOXES, { id: BLANK, level: { file: newPlan() } }]) {
    startFrom(bench, id);
    for (const isTest of [false, true]) expect(reload(addressOf(bench, isTest)), id).toEqual(level.file);
  }
  expect(storage.length).toBe(1);
});

test('a copy that has been edited comes back with its edits', () => {
  const { builder, bench, reload } = setUp();
  startFrom(bench, CHAMBERS[0].id);
  builder.set(['gravity'], 7);
  expect(reload(addressOf(bench, true))).toEqual({ ...CHAMBERS[0].level.file, gravity: 7 });
});

test('the first level’s play-test is not of one that another tab has saved since', () => {
  expect(setUp().reload(addressOf(new Builder().bench, true))).toEqual(newPlan());
});

test('a bare address gives the level saved last, and one that names no level is not taken for another', () => {
  const { reload } = setUp();
  expect(reload('/editor').name).toBe('Mine');
  expect(['/editor?level=gone&test', '/editor?from=gone&test'].map(reload)).toEqual([false, false]);
});
