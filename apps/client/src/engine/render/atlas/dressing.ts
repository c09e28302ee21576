// Chooses where a place's props go. Each choice depends only on the tiles nearby and a seed.

import {
  type Box,
  boundsOf,
  boxAround,
  type Element,
  type Face,
  type Level,
  mapPoint,
  overlaps,
  tileAt,
  toVec,
  vec,
} from '@throughline/sim';
import { cornersOf } from '@throughline/spaces';
import { type Decal, decalAt } from '../art/decal.ts';
import type { Drawing } from '../art/drawing.ts';
import { pick, scatter, steps } from '../themes/shared/random.ts';
import type { Prop, Theme } from '../themes/shared/theme.ts';

export const [FLOOR, CEILING] = [2, 6];

/** Metres that a prop keeps from the middle of an element, and that a hanging one leaves clear below it. */
const CLEARANCE = { element: 1.3, below: 1.3 };

/** What a level is dressed from. */
export interface Site {
  readonly level: Level;
  readonly theme: Theme;
  readonly seed: number;
  /** Where there is lettering, an exit, or no back wall. */
  readonly taken: readonly Box[];
}

export function boxOf({ drawing: { width, height }, place }: Decal): Box {
  const own = { left: -width / 2, bottom: -height / 2, right: width / 2, top: height / 2 };
  return boundsOf(cornersOf(own).map((corner) => mapPoint(place, corner)));
}

export function isAir({ grid }: Level, { left, bottom, right, top }: Box): boolean {
  const within = (from: number, to: number): number[] => steps(Math.floor(from + 0.05), Math.floor(to - 0.05));
  return within(bottom, top).every((row) => within(left, right).every((column) => !tileAt(grid, column, row)));
}

/** The spots along x, between two bounds, that a prop takes, and what it puts on each. `row` tells floors apart. */
export function strew(
  prop: Prop,
  from: number,
  to: number,
  row: number,
  seed: number,
): { x: number; drawing: Drawing; way: number }[] {
  return steps(Math.floor(from / prop.pitch), Math.floor(to / prop.pitch)).flatMap((spot) => {
    const roll = (salt: number): number => scatter(spot + prop.pitch, row, seed + salt);
    const x = (spot + 0.1 + 0.8 * roll(1)) * prop.pitch;
    const isTaken = roll(2) < prop.chance && x >= from && x < to;
    return isTaken ? { x, drawing: pick(prop.drawings, roll(3)), way: roll(4) < 0.5 ? 1 : -1 } : [];
  });
}

/** The props on a floor or a ceiling. They keep off elements, lamps, and any surface that a player must notice. */
export function propsOn(face: Face, { level, theme, seed }: Site, obstacles: readonly Box[]): Decal[] {
  const [on, up] = face.facing === FLOOR ? ['floor', 1] : ['ceiling', -1];
  const { y } = face.from;
  const plain = face.surfaces.filter(
    ({ material, from, to }) => material === 'metal' || (material === 'panel' && to - from > 6),
  );
  return plain.flatMap((span) => {
    const [from, to] = [span.from, span.to]
      .map((along) => face.from.x + face.tangent.x * along)
      .sort((a, b) => a - b) as [number, number];
    return theme.props
      .filter((prop) => prop.on === on)
      .flatMap((prop) => strew(prop, from, to, y, seed))
      .map(({ x, drawing, way }) => decalAt(drawing, vec(x, y + (up * drawing.height) / 2), way))
      .filter((decal) => {
        // A drawing seldom fills its sides.
        const [whole, slack] = [boxOf(decal), 0.22 * decal.drawing.width];
        const box = { ...whole, left: whole.left + slack, right: whole.right - slack };
        const needed = up > 0 ? box : { ...box, bottom: box.bottom - CLEARANCE.below };
        return (
          box.left > from && box.right < to && isAir(level, needed) && !obstacles.some((other) => overlaps(other, box))
        );
      });
  });
}

/** The space round each element that stays where it is. */
export function clearingsOf(elements: readonly Element[]): Box[] {
  return elements.flatMap((element) => {
    if (element.type === 'pair')
      return [element.a, element.b].map(({ at, width }) => boxAround(toVec(at), toVec(at), width / 2));
    if (!('at' in element) || ['spawn', 'cube', 'ball', 'sign'].includes(element.type)) return [];
    const { x, y } = toVec(element.at);
    const size = 'size' in element && Array.isArray(element.size) ? element.size : [0, 0];
    const [across, up] = size.map((side) => Math.max(CLEARANCE.element, side / 2 + 0.2)) as [number, number];
    return { left: x - across, bottom: y - up, right: x + across, top: y + up };
  });
}
