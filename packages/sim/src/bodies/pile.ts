// Finds which bodies rest on which. It goes by shape alone, because a sleeping body's contacts are not kept up to date.

import { type Polygon, translated } from '../maths/polygon.ts';
import { times } from '../maths/vec.ts';
import { type Body, upOf } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { areApart } from './free-space.ts';
import { aroundPolygon, type Part, partsNear, partsOf } from './parts.ts';

/** Metres. A body rests on a shape if, lowered by `SINK`, it would overlap the shape by `OVERLAP`. */
const [SINK, OVERLAP] = [0.08, 0.03];

/** The parts that rest directly on a shape, of bodies that are not `known` yet. */
export function partsOn(world: World, shape: Polygon, known: Pick<Set<Body>, 'has'>): Part[] {
  const others = world.state.bodies.filter((body) => !known.has(body));
  return partsNear(world, aroundPolygon(shape, SINK), others).filter(
    ({ image, corners }) => !areApart(translated(corners, times(upOf(image), -SINK)), shape, OVERLAP),
  );
}

/** The bodies of `base` and all that they support, directly or not. Each is given as the part by which it rests. */
export function pileOn(world: World, base: readonly Part[]): Part[] {
  const pile = new Map<Body, Part>();
  const add = (part: Part): void => {
    if (!pile.has(part.body)) pile.set(part.body, part);
  };
  base.forEach(add);
  for (const below of pile.keys()) {
    for (const { corners } of partsOf(world, below)) partsOn(world, corners, pile).forEach(add);
  }
  return [...pile.values()];
}
