import { expect, test } from 'vitest';
import { ALL_SPRITES, MAX_ROOM_PIXELS, MAX_SPRITE_PIXELS_PER_METRE } from './atlas.ts';
import { packAtlas } from './packing.ts';

test('every sprite at its sharpest fits a texture of 4,096 pixels, under a room that is tall and narrow', () => {
  const densities = new Map(ALL_SPRITES.map((drawing) => [drawing, MAX_SPRITE_PIXELS_PER_METRE]));
  const { width, height } = packAtlas(densities, 2048, MAX_ROOM_PIXELS.height);
  expect(Math.max(width, height)).toBeLessThanOrEqual(4096);
});
