// The city, out to its towers and the big wheel of its fair. Each layer is painted twice: by day, and for its lights.

import { type Canvas2D, disc, stroke } from '../../art/canvas.ts';
import { at, box, line, oval, panorama, ridge, shape, upward } from '../shared/painting.ts';
import { pick, type Random, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';

export const LAMPLIGHT = '#ffcf7a';
const WIDTH = 42;

/** A lit tube, with the haze that the rain gives it. `colour` has six digits. */
export function neon(ctx: Canvas2D, path: string, colour: string, width: number): void {
  for (const spread of [7, 5, 3]) line(ctx, path, `${colour}20`, spread * width);
  line(ctx, path, colour, 1.2 * width);
  line(ctx, path, '#ffffffc0', 0.45 * width);
}

type Paint = (ctx: Canvas2D, random: Random, isLit: boolean) => void;

const layers = (height: number, depth: number, seed: number, paint: Paint): DistantLayer[] =>
  [false, true].map((glows) => ({
    drawing: panorama(WIDTH, height, seed, (ctx, random) => paint(ctx, random, glows)),
    depth,
    glows,
  }));

const towers: Paint = (ctx, random, isLit) => {
  const haze = upward(ctx, 1, 9, '#d9b4d0', '#9a94cc');
  for (const x of steps(1, WIDTH - 1, 2)) {
    const [half, top] = [random(0.6, 1), random(4, 6.4) + 2.6 * Math.sin((x * Math.PI) / 14) ** 4];
    const crown = pick(
      ['', 'h.3v.5h.25l.05 1.1l.05 -1.1h.25v-.5', `l${half} .9l${half} -.9`, 'h.2v.4h.6v-.4'],
      random(),
    );
    if (!isLit) shape(ctx, `M${x - half} -1V${top}${crown}H${x + half}V-1Z`, haze);
    for (const y of steps(2.5, top - 0.3, 0.45)) {
      for (const side of [-0.5, 0, 0.5])
        if (random() < 0.33 && isLit) box(ctx, x + side * half, y, 0.15, 0.2, '#ffdca8b0');
    }
  }
  if (!isLit) ridge(ctx, WIDTH, () => 3, haze, 1);
};

function bigWheel(ctx: Canvas2D, isLit: boolean, iron: string): void {
  const radius = 3;
  for (const spoke of steps(1, 12)) {
    const [x, y] = [radius * Math.cos((spoke * Math.PI) / 6), radius * Math.sin((spoke * Math.PI) / 6)];
    line(ctx, `M0 0L${x} ${y}`, isLit ? '#7fe8f0b0' : iron, 0.06);
    oval(ctx, x, y - 0.28, 0.22, 0.2, isLit ? LAMPLIGHT : iron);
  }
  if (isLit) neon(ctx, `M${-radius} 0a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`, '#ff5fb8', 0.08);
  else {
    for (const rim of [radius, 0.7 * radius]) stroke(ctx, disc(0, 0, rim), iron, 0.1);
    line(ctx, 'M-1.7 -5L0 0L1.7 -5', iron, 0.18);
  }
  oval(ctx, 0, 0, 0.25, 0.25, isLit ? LAMPLIGHT : iron);
}

const landmarks: Paint = (ctx, random, isLit) => {
  const stone = '#8478b0';
  at(ctx, 9, 6.2, 0, 1, () => bigWheel(ctx, isLit, stone));
  at(ctx, 30, 0, 0, 1, () => {
    if (!isLit) {
      shape(ctx, 'M-.6 0V6H-.75V7.3L-.4 7.6L0 9.3L.4 7.6L.75 7.3V6H.6V0Z', stone);
      shape(ctx, 'M-9.5 0V4.2H-9.2Q-9.1 5.7 -8.15 5.9L-8 6.9L-7.85 5.9Q-6.9 5.7 -6.8 4.2H-6.5V0Z', stone);
    }
    oval(ctx, 0, 6.65, 0.48, 0.48, isLit ? LAMPLIGHT : '#d9cce0');
    line(ctx, 'M0 7V6.65l.22 -.12', '#4a4070', 0.06);
  });
  for (const x of steps(0, WIDTH - 1, 1.75)) {
    const top = random(2.4, 3.7);
    if (!isLit) shape(ctx, `M${x} -1V${top}l.3 .45h.2v.3h.2v-.3h.8l.3 -.45V-1Z`, stone);
    for (const y of steps(1.5, top - 0.2, 0.55)) {
      for (const along of [0.4, 0.9, 1.4]) if (random() < 0.35 && isLit) box(ctx, x + along, y, 0.18, 0.27, LAMPLIGHT);
    }
  }
};

const gables: Paint = (ctx, random, isLit) => {
  for (const x of steps(0, WIDTH - 1, 2.1)) {
    const [top, wall] = [random(1.1, 2.1), pick(['#6f5a8c', '#7d5f88', '#5f5888'], random())];
    const roof = pick(['l1.15 1l1.15 -1', 'l.45 .7h1.4l.45 -.7'], random());
    if (!isLit) {
      shape(ctx, `M${x} -1V${top}h.35v1.05h.3V${top}h1.5V-1Z`, wall);
      shape(ctx, `M${x - 0.1} ${top}${roof}Z`, '#a8606c');
    }
    for (const along of [0.45, 1.05, 1.65])
      if (random() < 0.5 || !isLit) box(ctx, x + along, top - 0.5, 0.26, 0.42, isLit ? LAMPLIGHT : '#4a4070');
  }
};

export const DISTANCE: readonly DistantLayer[] = [
  ...layers(11, 0.9, 2, towers),
  ...layers(9.8, 0.78, 3, landmarks),
  ...layers(3.4, 0.55, 4, gables),
];
