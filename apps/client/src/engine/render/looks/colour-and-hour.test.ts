import { isOpen, sceneOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, cube, end, pair, room } from '../../../../../../packages/sim/src/testing/bench.ts';
import { SpriteBatch } from '../art/sprite-batch.ts';
import { colouredAcrossPortals } from './colour-and-hour.ts';

/** What is drawn at each end of a pair that takes red away, for a body of a colour that is partly in the end at `x`. */
function partsOf(x, colour) {
  const ends = pair(end(1, 3, 0), end(21, 3, 180), { filter: ['red'] });
  const { level, state } = new Bench(room(20, 6), [cube(x, 3), ends]);
  const { bodies, portals } = sceneOf(level, state);
  const batch = new SpriteBatch(() => ({ u: 0, v: 0, width: 1, height: 1 }));
  batch.draw('dot', { at: bodies[0].position });
  const sprites = colouredAcrossPortals(batch, level, { ...bodies[0], colour }, 2, portals.filter(isOpen));
  return [true, false].map((isAtA) => {
    const part = sprites.filter(({ place }) => place.e < 11 === isAtA);
    return { tint: part[0].tint, hasTag: part.length > 1 };
  });
}

test('each part of a body in a filter has the tint and tag of its own side, before and after its centre crosses', () => {
  const sides = [
    { tint: 0xffffff, hasTag: false },
    { tint: 0xa0ffff, hasTag: true },
  ];
  expect(partsOf(1.2, 0b111)).toEqual(sides);
  expect(partsOf(20.8, 0b110)).toEqual(sides);
});
