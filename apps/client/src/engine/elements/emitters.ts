// Lasers, bridges and wind. One that is off shows in dashes where it would go.

import {
  addTimes,
  castRay,
  direction,
  distance,
  type Element,
  isAirtight,
  isSeeThrough,
  type Leg,
  type Level,
  outOfWall,
  sub,
  type Tile,
  times,
  vec,
  ZERO,
} from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf, type Pen } from '../render/looks/pen.ts';
import { drawReadout, figureOf } from '../render/looks/readout.ts';
import { drawBox, drawLamp, inWall, type Look, type Mounted, onWall } from './look.ts';

/** From an emitter to the first tile that would stop it. */
export function idleLeg({ grid }: Level, emitter: Element<'laser' | 'bridge' | 'wind'>): Leg {
  const heading = outOfWall(emitter);
  const stops = emitter.type === 'laser' ? (tile: Tile) => !isSeeThrough(tile) : isAirtight;
  return { from: heading.from, to: castRay(grid, [], { ...heading, reach: Infinity }, stops)?.point ?? heading.from };
}

/** Metres within which two legs are the same. */
const SAME = 0.01;

/** A line that goes round a loop covers the same ground many times, and would be drawn ever darker. */
function distinct<Some extends Leg>(legs: readonly Some[]): Some[] {
  const isLike = (a: Leg, b: Leg): boolean => distance(a.from, b.from) < SAME && distance(a.to, b.to) < SAME;
  return legs.filter((leg, index) => legs.findIndex((other) => isLike(leg, other)) === index);
}

function drawEmitter(pen: Pen, mounted: Mounted, name: 'laserGun' | 'projector', isOn: boolean): void {
  const { from, direction: out } = outOfWall(mounted);
  pen.stamp(name, { at: from, angle: angleOf(out) });
  drawLamp(pen, addTimes(from, out, -0.16), isOn, 0.45);
}

/** Sparks that fly back from where a beam ends. */
const SPARKS = 5;

export const laser: Look<'laser'> = (pen, element, { legs, endsOn }, { level, seconds }) => {
  const [tint, last] = [element.burns ? COLOUR.burn : COLOUR.beam, legs.at(-1)];
  if (last === undefined) {
    const { from, to } = idleLeg(level, element);
    pen.band(element.burns ? 'thorns' : 'dashes', from, to, { tint, alpha: 0.45 });
  }
  for (const { from, to } of distinct(legs)) {
    if (element.burns) pen.band('burningBeam', from, to, { shift: 3 * seconds });
    else pen.span('beam', from, to, {});
  }
  if (last && endsOn !== 'nothing') {
    const end = pen.moved(last.to, angleOf(sub(last.from, last.to)));
    end.stamp('glow', { size: 1.5, tint });
    for (let spark = 0; spark < SPARKS; spark++) {
      const [age, way] = [
        (2.3 * seconds + 0.3 + 0.618 * spark) % 1,
        direction(0.55 * (spark - (SPARKS - 1) / 2) + 0.2),
      ];
      end.line(times(way, 0.2 + 0.6 * age), times(way, 0.42 + 0.5 * age), 0.06, { tint, alpha: 1 - age * age });
    }
    end.stamp('spark', { angle: 2 * seconds, size: 0.7 });
  }
  drawEmitter(pen, element, 'laserGun', last !== undefined);
  const { from, direction: out } = outOfWall(element);
  if (element.burns) pen.stamp('danger', { at: addTimes(from, out, -0.85), size: 0.8 });
};

export const bridge: Look<'bridge'> = (pen, element, { legs }, { level, seconds }) => {
  if (legs.length === 0) drawGhostOfStrip(pen, idleLeg(level, element), 0.11, 0x1c8ad0);
  for (const { from, to } of distinct(legs)) pen.band('bridge', from, to, { shift: 0.5 * seconds });
  drawEmitter(pen, element, 'projector', legs.length > 0);
};

/** The two sides of a strip, in dashes. */
function drawGhostOfStrip(pen: Pen, { from, to }: Leg, halfWidth: number, tint: number): void {
  const strip = pen.moved(from, angleOf(sub(to, from)));
  for (const y of [-halfWidth, halfWidth])
    strip.band('dashes', vec(0, y), vec(distance(from, to), y), { tint, alpha: 0.5, height: 0.14 });
}

/** m/s. Chevrons that went faster would seem to flicker or run backward. */
const FASTEST_SHOWN = 12;

export const wind: Look<'wind'> = (pen, element, { legs }, { level, seconds }) => {
  const [{ width, speed, lifts }, isOn, tint] = [element, legs.length > 0, COLOUR.wind];
  if (!isOn) {
    const idle = idleLeg(level, element);
    drawGhostOfStrip(pen, idle, width / 2, tint);
    pen.band('gust', idle.from, idle.to, { height: width, tint: COLOUR.slate, alpha: 0.14 });
  }
  for (const { from, to, halfWidth } of distinct(legs)) {
    const [tunnel, end] = [pen.moved(from, angleOf(sub(to, from))), distance(from, to)];
    pen.span('block', from, to, { height: 2 * halfWidth, tint, alpha: 0.2 });
    pen.band('gust', from, to, { height: 2 * halfWidth, alpha: 0.8, shift: Math.min(speed, FASTEST_SHOWN) * seconds });
    for (const y of [-halfWidth, halfWidth]) tunnel.line(vec(0, y), vec(end, y), 0.05, { tint, alpha: 0.7 });
  }
  const floor = onWall(pen, element);
  const blades = isOn ? 0xa8ecff : 0x8493ad;
  drawBox(floor, vec(0, -0.24), width, 0.72, COLOUR.casing);
  floor.band('grille', vec(0.06 - width / 2, 0.02), vec(width / 2 - 0.06, 0.02), { tint: blades, height: 0.24 });
  floor.stamp('fan', { at: vec(0, -0.5), angle: isOn ? -9 * seconds : 0, size: 0.95, tint: blades });
  drawLamp(inWall(pen, element, 0.37), vec(Math.max(0.45, width / 2 - 0.3), 0), isOn, 0.42);
  if (lifts !== undefined)
    drawReadout(inWall(pen, element, -0.5).moved(ZERO, 0, 0.85), [['max', ...figureOf(lifts), 'kg']]);
};
