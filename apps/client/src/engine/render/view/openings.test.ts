import { vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Openings } from './openings.ts';

test('a portal that is carried stays open and needs a new view, and one that is shot again opens again', () => {
  const portalAt = (y, from) => ({ id: 0, at: vec(3, y), seating: { face: -3, from }, link: null });
  const openings = new Openings();
  const after = (portal, now) => {
    openings.update([portal], now, false);
    return { rim: openings.rim(portal), signature: openings.signature };
  };
  after(portalAt(2, 0), 0);
  const [settled, carried, shot] = [after(portalAt(2, 0), 1), after(portalAt(3, 0), 2), after(portalAt(3, 1), 3)];
  expect([settled.rim, carried.rim, shot.rim < 0.1]).toEqual([1, 1, true]);
  expect(carried.signature).not.toBe(settled.signature);
});
