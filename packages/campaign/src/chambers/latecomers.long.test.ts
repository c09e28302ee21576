// A third and a fourth robot join at the worst time: the first two are at the exit, and their portals fill the panels.

import { expect, test } from 'vitest';
import { walkTo } from '../script.ts';
import { latecomersFailure, stagesFor } from '../testing/latecomers.ts';
import { CO_OP_CHAMBERS, chamberNamed } from './index.ts';

test.each(CO_OP_CHAMBERS)('all four get out of $id', async (chamber) => {
  expect(latecomersFailure(chamber, await stagesFor(chamber))).toBeNull();
});

test('newcomers who stay at their spawns hold the exit up', () => {
  expect(latecomersFailure(chamberNamed('on-three'), [{ 1: [walkTo(31.8)] }])).toMatch(/the exit still waits/);
});
