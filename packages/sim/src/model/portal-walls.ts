// What each stretch of a wall is made of just now. Tiles say, except where an element changes the wall's material.

import type { Face } from '../level/faces.ts';
import type { Material } from '../level/tiles.ts';
import type { ElementStatus } from './element.ts';
import type { World } from './world.ts';

type Surfaces = Face['surfaces'];

export type WallContext = Pick<World, 'level' | 'kindOf'> & { readonly statuses: readonly ElementStatus[] };

/** Whether an element can change this material. The others affect beams or bodies, which look only at the tiles. */
export const canBeFaced = (material: Material): boolean => material === 'metal' || material === 'panel';

/** A face's surfaces, in order. Neighbours of one material are joined, so a portal can lie across their seam. */
export function surfacesOf({ level, statuses, kindOf }: WallContext, face: Face): Surfaces {
  return level.file.elements.reduce((surfaces, element, index) => {
    const span = level.wallSpans[index]?.[0];
    if (span?.face !== face.id) return surfaces;
    const material = kindOf(element).wallMaterial?.(statuses[index] as ElementStatus);
    return material ? overlaid(surfaces, { from: span.from, to: span.to, material }) : surfaces;
  }, face.surfaces);
}

/** Metres. A narrower strip is only the rounding of a place that was written in decimals. */
const SLIVER = 0.01;

function overlaid(surfaces: Surfaces, top: Surfaces[number]): Surfaces {
  const pieces = surfaces.flatMap((under) => {
    const from = Math.max(under.from, top.from);
    const to = Math.min(under.to, top.to);
    if (to - from < SLIVER || !canBeFaced(under.material)) return under;
    const start = from - under.from < SLIVER ? under.from : from;
    const end = under.to - to < SLIVER ? under.to : to;
    return [
      { ...under, to: start },
      { from: start, to: end, material: top.material },
      { ...under, from: end },
    ].filter((piece) => piece.to > piece.from);
  });
  const joined: Surfaces[number][] = [];
  for (const piece of pieces) {
    const from = joined.at(-1)?.material === piece.material ? joined.pop()?.from : undefined;
    joined.push({ ...piece, from: from ?? piece.from });
  }
  return joined;
}
