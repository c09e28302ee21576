// What a beam of light reaches. Its edges fall exactly on the corners of what shadows it, so a shadow never crawls.

import { addTimes, type Box, dot, mapDirection, mapPoint, type OpenPortal, sub, type Vec, vec } from '@throughline/sim';

/** A fan of rays that leaves a straight opening. One of no width is a quarter of a point's light. */
export interface Beam {
  /** The opening's left end, looking along `normal`. */
  readonly from: Vec;
  readonly normal: Vec;
  readonly width: number;
  /** Metres to the right for each metre ahead, of the leftmost and the rightmost ray. */
  readonly slopes: readonly [number, number];
  /** Metres after which it has faded away. */
  readonly reach: number;
}

/** It stops the rays that come from its right, looking from `from` to `to`. */
export interface Occluder {
  readonly from: Vec;
  readonly to: Vec;
  /** Metres for which light goes on into it, so that a wall shows what falls on it. */
  readonly soak: number;
  readonly portal: OpenPortal | null;
}

/** The part of a beam that ends on one occluder, or on none. */
export interface Slice {
  readonly occluder: Occluder | null;
  /** Where its left and right rays start and end, and their directions, which have 1 m along the beam's normal. */
  readonly starts: readonly [Vec, Vec];
  readonly ends: readonly [Vec, Vec];
  readonly rays: readonly [Vec, Vec];
}

/** An occluder in the beam's own frame, where x is to the right and y ahead. It hides the shares `first` to `last`. */
interface Seen {
  readonly occluder: Occluder;
  readonly x: number;
  readonly y: number;
  readonly runX: number;
  readonly runY: number;
  readonly first: number;
  readonly last: number;
}

/** Metres ahead of the opening within which nothing counts, such as the wall that it is in. */
const NEAR = 0.01;

/** The share of a beam under which a slice is only rounding. */
const THINNEST = 1e-6;

const rightOf = ({ x, y }: Vec): Vec => vec(y, -x);

/** Holds all that a beam can light. */
export function boxOfBeam({ from, normal, width, slopes, reach }: Beam): Box {
  // No ray goes further to the side than its reach, however steep it is.
  const left = reach * Math.max(-1, Math.min(0, slopes[0]));
  const right = width + reach * Math.min(1, Math.max(0, slopes[1]));
  const aside = (left + right) / 2;
  const x = from.x + (normal.x * reach) / 2 + normal.y * aside;
  const y = from.y + (normal.y * reach) / 2 - normal.x * aside;
  const halfX = (Math.abs(normal.x) * reach + Math.abs(normal.y) * (right - left)) / 2;
  const halfY = (Math.abs(normal.y) * reach + Math.abs(normal.x) * (right - left)) / 2;
  return { left: x - halfX, bottom: y - halfY, right: x + halfX, top: y + halfY };
}

/** Divides a beam, from left to right, by what each ray meets first. */
export function slicesOf(beam: Beam, occluders: readonly Occluder[]): Slice[] {
  const seen: Seen[] = [];
  const shares = [0, 1];
  for (const occluder of occluders) {
    const one = see(beam, occluder);
    if (one === null) continue;
    seen.push(one);
    insert(shares, one.first);
    insert(shares, one.last);
  }

  const slices: Slice[] = [];
  let start = 0;
  let current: Seen | null | undefined;
  for (let index = 1; index < shares.length; index++) {
    const left = shares[index - 1] as number;
    const right = shares[index] as number;
    if (right - left < THINNEST) continue;
    const nearest = nearestAt(beam, seen, (left + right) / 2);
    if (current !== undefined && nearest !== current) {
      slices.push(sliceOf(beam, current, start, left));
      start = left;
    }
    current = nearest;
  }
  slices.push(sliceOf(beam, current ?? null, start, 1));
  return slices;
}

/** Keeps a list in order. For the dozen or so numbers of a beam, this is several times quicker than sorting. */
function insert(sorted: number[], value: number): void {
  let at = sorted.length;
  for (; at > 0 && (sorted[at - 1] as number) > value; at--) sorted[at] = sorted[at - 1] as number;
  sorted[at] = value;
}

/** The beam that a slice becomes at the other end of the portal on which it falls. */
export function beamBeyond(beam: Beam, { ends, rays }: Slice, { link }: OpenPortal): Beam {
  const { normal } = link.exit;
  const right = rightOf(normal);
  const [first, second] = link.flips ? ([1, 0] as const) : ([0, 1] as const);
  const [from, to] = [mapPoint(link.transform, ends[first]), mapPoint(link.transform, ends[second])];
  const slopeOf = (ray: Vec): number => dot(ray, right) / dot(ray, normal);
  const gone = Math.min(dot(sub(ends[0], beam.from), beam.normal), dot(sub(ends[1], beam.from), beam.normal));
  return {
    from,
    normal,
    width: dot(sub(to, from), right),
    slopes: [slopeOf(mapDirection(link, rays[first])), slopeOf(mapDirection(link, rays[second]))],
    reach: (beam.reach - gone) * link.scale,
  };
}

/** Null if it is outside the beam, or turned away. The arithmetic is written out, as most occluders end here. */
function see({ from, normal, width, slopes, reach }: Beam, occluder: Occluder): Seen | null {
  const x = (occluder.from.x - from.x) * normal.y - (occluder.from.y - from.y) * normal.x;
  const y = (occluder.from.x - from.x) * normal.x + (occluder.from.y - from.y) * normal.y;
  const runX = (occluder.to.x - from.x) * normal.y - (occluder.to.y - from.y) * normal.x - x;
  const runY = (occluder.to.x - from.x) * normal.x + (occluder.to.y - from.y) * normal.y - y;
  // A ray meets it from the front only if it runs to the ray's right.
  if (runX <= runY * slopes[0] && runX <= runY * slopes[1]) return null;
  let enter = 0;
  let leave = 1;
  for (let side = 0; side < 4; side++) {
    // How far inside the near, far, left and right side its start is, and how that changes along it.
    const inside =
      side === 0 ? y - NEAR : side === 1 ? reach - y : side === 2 ? x - y * slopes[0] : width + y * slopes[1] - x;
    const rate =
      side === 0 ? runY : side === 1 ? -runY : side === 2 ? runX - runY * slopes[0] : runY * slopes[1] - runX;
    if (rate > 0) enter = Math.max(enter, -inside / rate);
    else if (rate < 0) leave = Math.min(leave, -inside / rate);
    else if (inside < 0) return null;
  }
  if (enter >= leave) return null;
  const shareAt = (along: number): number =>
    (x + along * runX - (y + along * runY) * slopes[0]) / (width + (y + along * runY) * (slopes[1] - slopes[0]));
  const first = shareAt(enter);
  const last = shareAt(leave);
  return last - first > THINNEST ? { occluder, x, y, runX, runY, first, last } : null;
}

const slopeAt = ({ slopes }: Beam, share: number): number => slopes[0] + share * (slopes[1] - slopes[0]);

/** Metres ahead at which one ray meets an occluder's line. */
function depthAt(beam: Beam, { x, y, runX, runY }: Seen, share: number): number {
  const slope = slopeAt(beam, share);
  return y + (runY * (share * beam.width + y * slope - x)) / (runX - runY * slope);
}

function nearestAt(beam: Beam, seen: readonly Seen[], share: number): Seen | null {
  let nearest: Seen | null = null;
  let least = Infinity;
  for (const one of seen) {
    const depth = one.first < share && share < one.last ? depthAt(beam, one, share) : Infinity;
    if (depth >= least) continue;
    nearest = one;
    least = depth;
  }
  return nearest;
}

function sliceOf(beam: Beam, seen: Seen | null, first: number, last: number): Slice {
  const right = rightOf(beam.normal);
  const starts = [
    addTimes(beam.from, right, first * beam.width),
    addTimes(beam.from, right, last * beam.width),
  ] as const;
  const rays = [
    addTimes(beam.normal, right, slopeAt(beam, first)),
    addTimes(beam.normal, right, slopeAt(beam, last)),
  ] as const;
  const ends = [
    addTimes(starts[0], rays[0], seen ? depthAt(beam, seen, first) : beam.reach),
    addTimes(starts[1], rays[1], seen ? depthAt(beam, seen, last) : beam.reach),
  ] as const;
  return { occluder: seen?.occluder ?? null, starts, ends, rays };
}
