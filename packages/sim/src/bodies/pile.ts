// What rests on what. It goes by shape alone, because a sleeping body has no contacts to ask.

import { type Polygon, translated } from '../maths/polygon.ts';
import { times } from '../maths/vec.ts';
import { type Body, upOf } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { areApart } from './free-space.ts';
import { aroundPolygon, type Part, partsNear, partsOf } from './parts.ts';

/** A body rests on what it would overlap by the second figure if it sank by the first, in metres. */
const [SINK, OVERLAP] = [0.08, 0.03];

/** The parts that rest directly on a shape, of bodies that are not `known` yet. */
export function partsOn(world: World, shape: Polygon, known: Pick<Set<Body>, 'has'>): Part[] {
  const others = world.state.bodies.filter((body) => !known.has(body));
  return partsNear(world, aroundPolygon(shape, SINK), others).filter(
    ({ image, corners }) => !areApart(translated(corners, times(upOf(image), -SINK)), shape, OVERLAP),
  );
}

/** One part for each body of `base`, and for each other that those bear, directly or not: the part that it rests by. */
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
