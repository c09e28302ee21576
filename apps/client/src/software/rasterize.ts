// Fills the world's triangles as its shader does for the real room in even light: texture, times tint, times ambient.

import { mapPoint, type Transform, vec } from '@throughline/sim';
import { type MeshWriter, VERTEX } from '@throughline/spaces';
import type { Bitmap } from './contract.ts';

type Size = Pick<Bitmap, 'width' | 'height'>;

/** A corner of a triangle, in pixels from the top left. */
interface Corner {
  readonly x: number;
  readonly y: number;
  /** What varies over the triangle: its place in the atlas, in texels, and the four shares of its tint. */
  readonly values: readonly number[];
}

export function rasterize(mesh: MeshWriter, toScreen: Transform, atlas: Bitmap, { width, height }: Size): Bitmap {
  const { vertices, indices } = mesh;
  const bytes = new Uint8Array(vertices.buffer);
  const cornerAt = (index: number): Corner => {
    const start = VERTEX.words * (indices[index] as number);
    const word = (offset: number): number => vertices[start + offset] as number;
    const share = (offset: number, channel: number): number => (bytes[4 * (start + offset) + channel] as number) / 255;
    const { x, y } = mapPoint(toScreen, vec(word(VERTEX.position), word(VERTEX.position + 1)));
    const lit = [0, 1, 2].map((channel) => share(VERTEX.colour, channel) * share(VERTEX.shade, channel));
    const texel = [word(VERTEX.uv) * atlas.width - 0.5, word(VERTEX.uv + 1) * atlas.height - 0.5];
    return { x, y: height - y, values: [...texel, ...lit, share(VERTEX.colour, 3)] };
  };
  const target = { width, height, pixels: new Uint8Array(4 * width * height) };
  for (let alpha = 3; alpha < target.pixels.length; alpha += 4) target.pixels[alpha] = 255;
  for (let index = 0; index < mesh.indexCount; index += 3)
    fillTriangle([cornerAt(index), cornerAt(index + 1), cornerAt(index + 2)], atlas, target);
  return target;
}

/** It covers the pixels whose centres are inside, so two triangles that share an edge never share a pixel. */
function fillTriangle(corners: [Corner, Corner, Corner], atlas: Bitmap, target: Bitmap): void {
  const [a, b, c] = corners.sort((one, other) => one.y - other.y);
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (area === 0) return;
  const slopes = (toB: number, toC: number): Float64Array =>
    Float64Array.from(a.values, (value, index) => {
      return (((b.values[index] as number) - value) * toB + ((c.values[index] as number) - value) * toC) / area;
    });
  const [across, down] = [slopes(c.y - a.y, a.y - b.y), slopes(a.x - c.x, b.x - a.x)];
  const xAt = (from: Corner, to: Corner, y: number): number =>
    from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  const values = new Float64Array(a.values.length);
  for (let row = Math.max(0, Math.ceil(a.y - 0.5)); row < target.height && row + 0.5 < c.y; row++) {
    const y = row + 0.5;
    const ends = [xAt(a, c, y), y < b.y ? xAt(a, b, y) : xAt(b, c, y)];
    const first = Math.max(0, Math.ceil(Math.min(...ends) - 0.5));
    const last = Math.min(target.width, Math.ceil(Math.max(...ends) - 0.5));
    for (const [index, value] of a.values.entries())
      values[index] = value + (across[index] as number) * (first + 0.5 - a.x) + (down[index] as number) * (y - a.y);
    for (let column = first; column < last; column++) {
      blendPixel(values, atlas, target.pixels, 4 * (row * target.width + column));
      for (let index = 0; index < values.length; index++)
        values[index] = (values[index] as number) + (across[index] as number);
    }
  }
}

/** Lays the tinted blend of four texels over one pixel. */
function blendPixel(values: Float64Array, { width, height, pixels }: Bitmap, target: Uint8Array, at: number): void {
  const u = Math.min(Math.max(values[0] as number, 0), width - 1.001);
  const v = Math.min(Math.max(values[1] as number, 0), height - 1.001);
  const texel = 4 * (Math.floor(v) * width + Math.floor(u));
  const right = u - Math.floor(u);
  const below = v - Math.floor(v);
  const alpha = (sample(pixels, texel + 3, 4 * width, right, below) * (values[5] as number)) / 255;
  if (alpha <= 0) return;
  for (let channel = 0; channel < 3; channel++) {
    const colour = sample(pixels, texel + channel, 4 * width, right, below) * (values[2 + channel] as number);
    target[at + channel] = Math.min(255, colour + (target[at + channel] as number) * (1 - alpha) + 0.5);
  }
}

function sample(pixels: Uint8Array, at: number, rowBytes: number, right: number, below: number): number {
  const upper = (pixels[at] as number) * (1 - right) + (pixels[at + 4] as number) * right;
  const lower = (pixels[at + rowBytes] as number) * (1 - right) + (pixels[at + rowBytes + 4] as number) * right;
  return upper * (1 - below) + lower * below;
}
