import { MAX_PACE, MIN_PACE } from '@throughline/fling';
import { between, type Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import { heightOver, isOver, type OpenPortal, offsetAlong } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { cornersOf, extentAlong, outerRadius } from './outline.ts';

/** A body's scale stays within these. Much smaller, and planck's skin is thicker than the body. */
const [MIN_SCALE, MAX_SCALE] = [1 / 4, 4];

/** Metres, or parts of a scale, that rounding may put a value past a boundary that it is really on. */
export const ROUNDING = 1e-9;

/** Metres short of a mouth at which a body gets its clone, so that it can rest against a blocked exit. */
export const THRESHOLD = 0.05;

const isWithin = (value: number, least: number, most: number): boolean =>
  value > least - ROUNDING && value < most + ROUNDING;

/** A portal is solid to a body that it would make too small, large, slow or quick, and to a jointed one. */
export function admits({ link }: OpenPortal, { build, scale, pace }: Body): boolean {
  return (
    !build.isJointed &&
    isWithin(scale * link.scale, MIN_SCALE, MAX_SCALE) &&
    isWithin(pace * link.pace, MIN_PACE, MAX_PACE)
  );
}

/**
 * The portals that a body is part-way into. A plank is long enough to come out of one and go on into another, which would
 * take a clone of its clone, so it is in only the one that it is deepest in.
 */
export function straddledBy(open: readonly OpenPortal[], body: Body): OpenPortal[] {
  spend(open.length);
  const straddled: OpenPortal[] = [];
  for (const portal of open) if (straddles(body, portal) && admits(portal, body)) straddled.push(portal);
  if (body.build.aspect === 1 || straddled.length < 2) return straddled;
  const depthIn = (portal: OpenPortal): number => extentAlong(body, portal.normal) - heightOver(portal, body.position);
  return [straddled.reduce((deepest, portal) => (depthIn(portal) > depthIn(deepest) ? portal : deepest))];
}

/** Whether part of a body is in a portal's opening. Its centre is always on the near side. */
export function straddles(body: Body, portal: OpenPortal): boolean {
  const height = heightOver(portal, body.position);
  const radius = outerRadius(body);
  if (height < -ROUNDING || height > radius + THRESHOLD) return false;
  if (Math.abs(offsetAlong(portal, body.position)) > portal.halfWidth + radius) return false;

  const corners = cornersOf(body);
  const cuts: Vec[] = [];
  let lowest = Infinity;
  for (let index = 0; index < corners.length; index++) {
    const corner = corners[index] as Vec;
    const next = corners[(index + 1) % corners.length] as Vec;
    const here = heightOver(portal, corner);
    const there = heightOver(portal, next);
    lowest = Math.min(lowest, here);
    if (here < 0 !== there < 0) cuts.push(between(corner, next, here / (here - there)));
  }
  // A body can also pass the wall's plane beside the opening, round a corner, so what counts is where it cuts the plane.
  const { 0: first, 1: second } = cuts;
  if (first && second) return isOver(portal, between(first, second, 0.5));
  return lowest < THRESHOLD && isOver(portal, body.position);
}
