// Parts that several elements draw.

import {
  addTimes,
  clamp,
  direction,
  type Element,
  leftOf,
  outOfWall,
  times,
  toRadians,
  toVec,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { COLOUR } from '../../render/art/palette.ts';
import type { SpriteBatch } from '../../render/art/sprite-batch.ts';

export type Mounted = Pick<Element<'plate'>, 'at' | 'facing'>;

export const signalColour = (isOn: boolean): number => (isOn ? COLOUR.on : COLOUR.off);

/** A batch whose origin is at a mounted element, with y pointing out of its wall. */
export const onWall = (batch: SpriteBatch, { at, facing }: Mounted): SpriteBatch =>
  batch.moved(toVec(at), toRadians(facing - 90));

export const isOverhead = ({ facing }: Mounted): boolean => Math.sin(toRadians(facing)) < -0.1;

/**
 * A batch whose origin is `depth` metres inside the wall, turned so that text runs along it and is never upside down.
 */
export function inWall(batch: SpriteBatch, mounted: Mounted, depth: number): SpriteBatch {
  return onWall(batch, mounted).moved(vec(0, -depth), isOverhead(mounted) ? Math.PI : 0);
}

/** An upright batch for a tag of three emblems, whose near edge is `depth` metres inside the wall. */
export function behind(batch: SpriteBatch, mounted: Mounted, depth: number): SpriteBatch {
  const { from, direction } = outOfWall(mounted);
  return batch.moved(addTimes(from, direction, -depth - 0.3 - 0.46 * Math.abs(direction.x)));
}

export function drawLamp(batch: SpriteBatch, at: Vec, isOn: boolean, size = 0.55): void {
  batch.draw(isOn ? 'lampOn' : 'lampOff', { at, size });
}

/** A rectangle with the dark line round it. */
export function drawBox(batch: SpriteBatch, at: Vec, width: number, height: number, tint: number): void {
  batch.draw('block', { at, width, height, tint: COLOUR.ink });
  batch.draw('block', { at, width: width - 0.12, height: height - 0.12, tint });
}

/** A bar that fills from the left. */
export function drawGauge(batch: SpriteBatch, at: Vec, width: number, share: number, tint: number): void {
  const filled = (width - 0.08) * clamp(share, 0, 1);
  batch.draw('block', { at, width, height: 0.22, tint: COLOUR.ink });
  batch.draw('block', { at, width: width - 0.08, height: 0.13, tint: COLOUR.slate });
  batch.draw('block', { at: vec(at.x + (filled + 0.08 - width) / 2, at.y), width: filled, height: 0.13, tint });
}

const RING_MARKS = 12;

/** A ring of marks, of which `share` are there, clockwise from the top. The last one shrinks away. */
export function drawCountdownRing(batch: SpriteBatch, radius: number, share: number, tint: number): void {
  for (let mark = 0; mark < Math.min(1, share) * RING_MARKS; mark++) {
    const angle = Math.PI / 2 - (2 * Math.PI * (mark + 0.5)) / RING_MARKS;
    const height = 0.42 * radius * Math.min(1, share * RING_MARKS - mark);
    batch.draw('line', {
      at: times(direction(angle), radius),
      angle: angle + Math.PI / 2,
      width: height,
      height: 0.51 * radius,
      tint,
    });
  }
}

/** A place for a switch's mark: `aside` metres along its wall, beside its badge. */
export function besideBadge(mounted: Mounted, aside: number): Vec {
  const out = direction(toRadians(mounted.facing));
  return addTimes(addTimes(toVec(mounted.at), out, -0.58), leftOf(out), -aside);
}

/** Two jaws on a base, for a key or a beam to land between. */
export function drawCradle(floor: SpriteBatch, width: number): void {
  floor.draw('block', { at: vec(0, -0.22), width, height: 0.44, tint: COLOUR.steel });
  for (const side of [-1, 1]) floor.moved(ZERO, 0, side, 1).draw('jaw', { at: vec(width / 2 - 0.2, 0.2) });
}

/** The pin at the end of a joint. */
export function drawPin(batch: SpriteBatch, at: Vec): void {
  batch.draw('capA', { at, size: 0.42 });
  batch.draw('dot', { at, size: 0.1, tint: COLOUR.ink });
}
