// Which veils are solid to a body. One that has turned solid round a body is not, until the body has left it.

import { SKIN } from '../engine/planck.ts';
import { type ColourAndHour, colourAndHourBeyond, isStoppedBy, type Veil } from '../level/veil.ts';
import { isNear, type Wall } from '../level/wall.ts';
import { type Box, boundsOf, overlaps } from '../maths/box.ts';
import { clipped, contains, penetration } from '../maths/polygon.ts';
import { times } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { Level } from '../model/level.ts';
import type { World } from '../model/world.ts';
import type { OpenPortal } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { cornersOf, innerRadius } from './outline.ts';
import { type Part, partsOf } from './parts.ts';
import { ROUNDING } from './straddle.ts';

/** Metres by which a body must overlap a veil to be in it. One that rests on a veil overlaps it by less. */
const INSIDE = 2 * SKIN;

/** The same for a new body, in its inner radii. One that a level puts a little too low should still stand on a veil. */
const STARTS_INSIDE = 0.25;

/** A body's colour and hour on its own side of the portals or, given `via`, where it sticks out of the other end. */
export function colourAndHourAt(body: ColourAndHour, via: OpenPortal | null): ColourAndHour {
  return via ? colourAndHourBeyond(body, via.link) : body;
}

/** The sides that meet `box`, of the veils that are solid to a body or, given `via`, to its clone. */
export function veilSidesNear(level: Level, body: Body, via: OpenPortal | null, box: Box): Wall[] {
  const isSolid = (veil: Veil): boolean =>
    !body.inVeils?.includes(veil.element) && isStoppedBy(level, veil, colourAndHourAt(body, via));
  return level.veils
    .filter((veil) => overlaps(veil.box, box) && isSolid(veil))
    .flatMap(({ walls }) => walls.filter((side) => isNear(side, box)));
}

/**
 * Updates `body.inVeils`. Overlap alone can't tell that a body belongs there, because a hard hit also leaves a body some
 * way into a solid veil. So a veil is listed only if no side of it could have kept the body out.
 */
export function noteVeilsAround(world: World, body: Body): void {
  const { level } = world;
  const before = body.inVeils;
  const parts = partsOf(world, body).filter(({ corners }) => corners.length > 0);
  const bounds = parts.map(({ corners }) => boundsOf(corners));
  const isIn = (veil: Veil, part: Part): boolean => {
    const depth = penetration(part.corners, veil.corners);
    if (depth <= INSIDE) return false;
    if (!isStoppedBy(level, veil, colourAndHourAt(body, part.via)) || appearsIn(veil, part)) return true;
    return before ? before.includes(veil.element) : depth > STARTS_INSIDE * innerRadius(part.image);
  };
  spend(2 * level.veils.length * parts.length);
  body.inVeils = level.veils
    .filter((veil) => parts.some((part, index) => overlaps(veil.box, bounds[index] as Box) && isIn(veil, part)))
    .map(({ element }) => element);
}

/** Whether a part has been put down with its centre in a veil, or comes out of a mouth that lies within one. */
function appearsIn(veil: Veil, { via, image }: Part): boolean {
  if (via === null) return contains(veil.corners, image.position);
  const { at, normal } = via.link.exit;
  const behindMouth = clipped(cornersOf(image), at, times(normal, -1));
  return behindMouth.length > 0 && penetration(behindMouth, veil.corners) > ROUNDING;
}
