// Plays the example of every type of element, so that a new one is tested with no list to keep up.

import { describe, expect, test } from 'vitest';
import { loadLevel, startState, step, withRollback } from '../index.ts';
import { mashing } from '../testing/mayhem.ts';
import { cube, room, spawn } from '../testing/pieces.ts';
import { KINDS } from './registry.ts';

/** The room's air runs from (1, 1) to (19, 9). An example may name the cube "box" and the plate "switch". */
const FURNITURE = [spawn(3), spawn(5), cube(9, 1.4), { type: 'plate', id: 'switch', at: [3, 1] }];

describe.each(Object.entries(KINDS))('%s', (type, kind) => {
  test('is registered under its own type', () => {
    expect(kind.schema.shape.type.value).toBe(type);
  });

  test('survives a rollback, and each of its statuses can be stored and read back', () => {
    const level = loadLevel({ format: 1, rows: room(18, 8), elements: [{ type, ...kind.example }, ...FURNITURE] });
    const stored = (status) => (kind.toStored ? kind.toStored(status) : status);
    const rollingBack = withRollback(step);
    let state = startState(level, [0, 1]);
    for (const inputs of mashing(1, 60)) {
      // A rollback plays each tick nine times, so it is kept for the end.
      state = (state.tick < 52 ? step : rollingBack)(level, state, inputs);
      const written = JSON.stringify(stored(state.statuses[0]));
      const read = kind.statusSchema.parse(JSON.parse(written));
      expect(stored(read)).toEqual(JSON.parse(written));
      expect(kind.fitsLevel?.(read, level)).not.toBe(false);
    }
  });
});
