// What elements that fill an upright rectangle have in common.

import { cornersOfBox } from '../level/slab.ts';
import { type Region, type Vec, vec } from '../maths/vec.ts';

interface Area {
  readonly at: readonly [number, number];
  readonly width: number;
  readonly height: number;
}

export const cornersOfArea = ({ at: { 0: x, 1: y }, width, height }: Area): Vec[] =>
  cornersOfBox({ left: x - width / 2, bottom: y - height / 2, right: x + width / 2, top: y + height / 2 });

export const aroundArea = ({ at: { 0: x, 1: y }, width, height }: Area): Region => ({
  from: vec(x - width / 2, y),
  to: vec(x + width / 2, y),
  margin: height / 2,
});
