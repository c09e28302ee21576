// What lasers, bridges and wind share. An emitter that is off shows its path in dashes.

import {
  addTimes,
  type BeamSegment,
  castRay,
  distance,
  isAirtight,
  type Level,
  outOfWall,
  sub,
  type Tile,
  type Vec,
  vec,
} from '@throughline/sim';
import type { Drawing } from '../../render/art/drawing.ts';
import { angleOf, type SpriteBatch } from '../../render/art/sprite-batch.ts';
import { drawLamp, type Mounted } from './parts.ts';

/** From an emitter to the first tile that would stop what it sends. */
export function idlePath({ grid }: Level, emitter: Mounted, stops: (tile: Tile) => boolean = isAirtight): BeamSegment {
  const heading = outOfWall(emitter);
  return { from: heading.from, to: castRay(grid, [], { ...heading, reach: Infinity }, stops)?.point ?? heading.from };
}

/** Metres within which two segments count as the same. */
const SAME = 0.01;

/** Drops repeats. A path that goes round a loop covers the same ground many times, and would be drawn ever darker. */
export function distinct<Some extends BeamSegment>(legs: readonly Some[]): Some[] {
  const isLike = (a: BeamSegment, b: BeamSegment): boolean =>
    distance(a.from, b.from) < SAME && distance(a.to, b.to) < SAME;
  return legs.filter((leg, index) => legs.findIndex((other) => isLike(leg, other)) === index);
}

export function drawEmitter(batch: SpriteBatch, mounted: Mounted, sprite: Drawing, isOn: boolean): void {
  const { from, direction: out } = outOfWall(mounted);
  batch.draw(sprite, { at: from, angle: angleOf(out) });
  drawLamp(batch, addTimes(from, out, -0.16), isOn, 0.45);
}

/** Bright dashes with a dark edge, which show on a wall of any colour and at any hour. */
export function drawIdleLine(batch: SpriteBatch, from: Vec, to: Vec, tint: number): void {
  batch.lit('emissive').repeat('edgedDashes', from, to, { tint, alpha: 0.85 });
}

/** The two sides of a strip, in dashes. */
export function drawDashedStrip(batch: SpriteBatch, { from, to }: BeamSegment, halfWidth: number, tint: number): void {
  const strip = batch.moved(from, angleOf(sub(to, from)));
  for (const y of [-halfWidth, halfWidth]) drawIdleLine(strip, vec(0, y), vec(distance(from, to), y), tint);
}
