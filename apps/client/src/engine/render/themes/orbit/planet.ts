// The ocean planet that the station goes round, and the rest of its ring.

import { addTimes, vec } from '@throughline/sim';
import { type Canvas2D, clipped, disc, fill, polygon, roundRect, withStops } from '../../art/canvas.ts';
import { drawing, pattern } from '../../art/drawing.ts';
import { at, oval } from '../shared/painting.ts';
import { type Random, randomFrom, scatter, steps } from '../shared/random.ts';
import type { SkyPicture } from '../shared/theme.ts';

/** In half-heights of the screen. The limb crosses one corner and the ring the next, where a chamber leaves room. */
const PLANET = { at: vec(-0.72, -0.62), radius: 1.52 };

/** In the planet's radii: how far its air reaches, and the ring's half-axes. */
const [AIR, LONG, SHORT] = [1.08, 1.78, 0.3];

/** Radians by which the equator slopes. */
const TILT = 0.53;

/** The nominal metres in a radius: enough that only the atlas limits how sharp it is. */
const SCALE = 17;

/** A point of the globe, as it is seen. */
const onGlobe = (longitude: number, latitude: number) =>
  vec(Math.cos(latitude) * Math.sin(longitude), Math.sin(latitude) - 0.12 * Math.cos(latitude) * Math.cos(longitude));

function continent(ctx: Canvas2D, longitude: number, latitude: number, size: number, random: Random): void {
  const waves = [2, 3, 5, 8, 13, 21].map((count) => ({ count, phase: random(0, 7) }));
  for (const [share, colour] of [
    [1.25, '#3fc4cf70'],
    [1, '#d9cf94'],
    [0.92, '#63b382'],
    [0.5, '#3f9877'],
  ] as const) {
    const coast = steps(0, 6.25, 0.05).map((angle) => {
      const reach = waves.reduce<number>(
        (sum, { count, phase }) => sum + (0.55 * Math.sin(count * angle + phase)) / count,
        share,
      );
      return onGlobe(longitude + 1.6 * size * reach * Math.cos(angle), latitude + size * reach * Math.sin(angle));
    });
    fill(ctx, polygon(coast), colour);
  }
}

/** A bank of puffs along a line of latitude, over its own shadow. */
function cloud(ctx: Canvas2D, random: Random): void {
  const [longitude, latitude, length] = [random(-1.6, 1.4), random(-1.15, 1.25), random(0.15, 0.45)];
  const bank = new Path2D();
  for (const share of steps(0, 1, 0.05)) {
    const swell = 0.2 + Math.sin(Math.PI * share);
    const { x, y } = onGlobe(longitude + length * share, latitude + swell * random(-0.025, 0.025));
    const size = swell * random(0.005, 0.016) * Math.cos(latitude);
    bank.addPath(roundRect(x, y, 5 * size, 2 * size, size));
  }
  at(ctx, 0, -0.008, 0, 1, () => fill(ctx, bank, '#12508c38'));
  fill(ctx, bank, '#e6f6fac0');
}

function globe(ctx: Canvas2D): void {
  const random = randomFrom(4);
  const rim = (from: number, to: number, ...colours: string[]): CanvasGradient =>
    withStops(ctx.createRadialGradient(0, 0, from, 0, 0, to), ...colours);
  oval(ctx, 0, 0, AIR, AIR, rim(1, AIR, '#6fd8ffc0', '#3f7dff48', '#4a4aff14', '#4a4aff00'));
  clipped(ctx, disc(0, 0, 1), () => {
    oval(ctx, 0, 0, 1, 1, rim(0.2, 1, '#154f9c', '#1a70b8'));
    for (const [longitude, latitude, size] of [
      [-0.25, 0.85, 0.17],
      [-0.6, 0.2, 0.18],
      [0.35, 0.3, 0.2],
      [0.85, 0.7, 0.1],
      [0.1, -0.4, 0.18],
      [0.95, -0.2, 0.12],
    ] as const)
      continent(ctx, longitude, latitude, size, random);
    for (const _ of steps(1, 46)) cloud(ctx, random);
    oval(ctx, 0, 0, 1, 1, rim(0.84, 1, '#9fe8ff00', '#9fe8ff30', '#c4f4ffd0'));
    const night = ctx.createRadialGradient(0, 0.75, 0.75, 0, 0.75, 1.6);
    oval(ctx, 0, 0, 1, 1, withStops(night, '#1a1a6000', '#1a1a6090', '#0b0d33e8'));
  });
}

/** One half of the planet, since the atlas gives no drawing enough height for the whole. */
const half = (side: 1 | -1): SkyPicture => ({
  drawing: pattern(2 * AIR * SCALE, AIR * SCALE, (ctx) =>
    at(ctx, 0, (-side * AIR * SCALE) / 2, TILT, SCALE, () => globe(ctx)),
  ),
  at: addTimes(PLANET.at, vec(0, side), (AIR * PLANET.radius) / 2),
  width: 2 * AIR * PLANET.radius,
  height: AIR * PLANET.radius,
});

/** The part of the ring that can be on the screen, in the planet's radii along its equator. */
const SPAN = { middle: 0.3, width: 3.1, height: 0.82 };

function ring(ctx: Canvas2D): void {
  const band = (from: number, to: number, low: number, high: number, colour: string): void => {
    // It is wider on the near side, where the angle is negative.
    const edge = (share: number) =>
      steps(from, to, (to - from) / Math.ceil(20 * (to - from))).map((angle) =>
        vec(LONG * Math.cos(angle), SHORT * Math.sin(angle) + share * (0.042 - 0.02 * Math.sin(angle))),
      );
    fill(ctx, polygon([...edge(low), ...edge(high).reverse()]), colour);
  };
  const outsidePlanet = new Path2D('M0 1A1 1 0 0 0 0 -1H2V1Z');
  clipped(ctx, outsidePlanet, () => {
    band(0, 1.2, -1, 1, '#aeb6d8');
    band(0, 1.2, -0.6, 0.6, '#5fb89a');
    for (const angle of steps(0.1, 1.2, 0.07)) band(angle, angle + 0.008, -1, 1, '#d5daf0');
  });
  // The near side is hazy, so that nobody in the open takes it for a ramp.
  band(-2.4, 0, -1, 1, '#44558f');
  band(-2.4, 0, 0.8, 1, '#7f93c8');
  band(-2.4, 0, -0.6, -0.48, '#7c5f94');
  for (const angle of steps(-2.4, -0.05, 0.08)) {
    band(angle, angle + 0.006, -1, 1, '#374880');
    for (const along of steps(angle + 0.018, angle + 0.07, 0.012)) {
      for (const row of [-0.2, 0.15, 0.5])
        if (scatter(99 * along, row, 0) < 0.5) band(along, along + 0.003, row, row + 0.1, '#ffe2a0b0');
    }
  }
}

export const HEAVENS: readonly SkyPicture[] = [
  half(1),
  half(-1),
  {
    drawing: drawing(SPAN.width * SCALE, SPAN.height * SCALE, (ctx) =>
      at(ctx, -SPAN.middle * SCALE, 0, 0, SCALE, () => ring(ctx)),
    ),
    at: addTimes(PLANET.at, vec(Math.cos(TILT), Math.sin(TILT)), SPAN.middle * PLANET.radius),
    width: SPAN.width * PLANET.radius,
    height: SPAN.height * PLANET.radius,
    angle: TILT,
  },
];
