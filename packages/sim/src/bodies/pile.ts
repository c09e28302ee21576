// What rests on what. It goes by shape alone, because a sleeping body has no contacts to ask.

import { addTimes, distance, type Vec } from '../maths/vec.ts';
import { type Body, upOf } from './body.ts';
import { areApart } from './free-space.ts';
import { cornersOf, outerRadius } from './outline.ts';

/** A body rests on what it would overlap by the second figure if it sank by the first, in metres. */
const [SINK, OVERLAP] = [0.08, 0.03];

export function restsOn(body: Body, shape: readonly Vec[]): boolean {
  return !areApart(cornersOf({ ...body, position: addTimes(body.position, upOf(body), -SINK) }), shape, OVERLAP);
}

/** `base`, and every other of `bodies` that it bears, directly or not. */
export function pileOn(base: readonly Body[], bodies: readonly Body[]): Body[] {
  const pile = [...base];
  for (const below of pile) {
    const isNear = (body: Body): boolean =>
      distance(body.position, below.position) < outerRadius(body) + outerRadius(below) + SINK;
    pile.push(...bodies.filter((body) => isNear(body) && !pile.includes(body) && restsOn(body, cornersOf(below))));
  }
  return pile;
}
