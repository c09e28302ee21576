// A place's drifting particles. They have no state: each is a point of a lattice that slides with time.

import { type Box, type Level, overlaps, tileAt, vec } from '@throughline/sim';
import type { Sprite } from '@throughline/spaces';
import { SpriteBatch } from '../art/sprite-batch.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { scatter, steps } from '../themes/shared/random.ts';
import type { Land } from './land.ts';

/** Particles of one kind on the screen, at most. A camera that would see more is too far out to show them. */
const MOST = 1200;

export function weatherIn({ grid }: Level, atlas: Atlas, land: Land, view: Box, seconds: number): Sprite[] {
  const { theme, outdoors } = atlas.room;
  const all = new SpriteBatch(atlas.rectOf);
  const whereIs = (x: number, y: number): string => {
    const point = { left: x, bottom: y, right: x, top: y };
    if (land.isInOpenAir(x, y) || outdoors.some(({ box }) => overlaps(box, point))) return 'outdoors';
    return tileAt(grid, Math.floor(x), Math.floor(y)) ? 'solid' : 'indoors';
  };
  for (const [kind, { drawing, where, pitch, velocity, sway, spin = 0, glows }] of theme.weather.entries()) {
    const cells = (from: number, to: number, speed: number): number[] =>
      steps(Math.floor((from - sway - speed * seconds) / pitch), Math.floor((to + sway - speed * seconds) / pitch));
    const [columns, rows] = [cells(view.left, view.right, velocity.x), cells(view.bottom, view.top, velocity.y)];
    if (columns.length * rows.length > MOST) continue;
    const batch = all.lit(glows ? 'emissive' : where === 'indoors' ? 'scenery' : 'outdoors');
    for (const column of columns) {
      for (const row of rows) {
        const roll = (salt: number): number => scatter(column, row, 8 * kind + salt);
        const phase = seconds * (0.5 + roll(0)) + 7 * roll(1);
        const x = (column + roll(2)) * pitch + velocity.x * seconds + sway * Math.sin(phase);
        const y = (row + roll(3)) * pitch + velocity.y * seconds + 0.5 * sway * Math.cos(0.7 * phase);
        if (whereIs(x, y) !== where) continue;
        const [size, angle] = [0.6 + 0.6 * roll(4), spin * (2 * roll(5) - 1) * (seconds + 9)];
        const alpha = 0.7 + 0.3 * Math.sin(2.3 * phase);
        batch.draw(drawing, {
          at: vec(x, y),
          angle,
          width: size * drawing.width,
          height: size * drawing.height,
          alpha,
        });
      }
    }
  }
  return all.sprites;
}
