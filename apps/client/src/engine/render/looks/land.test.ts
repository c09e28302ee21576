import { loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { roomOf } from '../atlas/room.ts';
import { loadTheme } from '../themes/registry.ts';
import { Land } from './land.ts';

const theme = await loadTheme('canyon');
const level = loadLevel({
  format: 1,
  rows: ['X'.repeat(20), ...Array(28).fill(`X${'.'.repeat(18)}X`), 'X'.repeat(20)],
  elements: [{ type: 'spawn', at: [2, 1.6] }],
});
const room = roomOf(level, theme);
// Each sprite's frame is its drawing, which tells the sprites apart.
const land = new Land(level, { room, rectOf: (drawing) => drawing });

test('strata cover the ground once, and none of the sky', () => {
  const { sprites } = land.seenIn({ left: -30, bottom: -10, right: 50, top: 45 });
  const strata = sprites.filter(({ frame }) => frame === theme.land.strata);
  const layersAt = (x, y) =>
    strata.filter(
      ({ place, cuts }) =>
        Math.abs(x - place.e) < place.a / 2 &&
        Math.abs(y - place.f) < place.d / 2 &&
        cuts.every((cut) => cut.x * x + cut.y * y + cut.offset >= 0),
    ).length;
  for (let x = -29.7; x < 50; x += 3) {
    const top = land.heightAt(x);
    expect([-9.3, top - 0.05, top + 0.05].map((y) => layersAt(x, y))).toEqual([1, 1, 0]);
  }
});

test('the distance shows over the hill that a tall level stands in', () => {
  expect(land.heightAt(10) - room.skyline.horizon).toBeLessThanOrEqual(4);
});
