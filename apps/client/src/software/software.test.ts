import { Resvg } from '@resvg/resvg-js';
import { IDENTITY, loadLevel, sceneOf, startState, THEME_IDS } from '@throughline/sim';
import { VERTEX } from '@throughline/spaces';
import { afterAll, expect, test, vi } from 'vitest';
import { drawInSoftware } from './index.ts';
import { rasterize } from './rasterize.ts';
import { SvgCanvas } from './svg-canvas.ts';
import { SvgPath } from './svg-path.ts';

// So that the globals which drawing sets are put back.
for (const name of ['Path2D', 'document']) vi.stubGlobal(name, globalThis[name]);
afterAll(() => vi.unstubAllGlobals());

test.each(THEME_IDS)('the art of the %s uses nothing that the SVG canvas lacks', async (theme) => {
  const rows = ['##########', '#........#', '#........#', '#........#', '#........#', '##########'];
  const level = loadLevel({ format: 1, theme, rows, elements: [{ type: 'spawn', at: [2, 1.6] }] });
  const renderSvg = vi.fn(() => ({ width: 2, height: 2, pixels: new Uint8Array(16) }));
  await drawInSoftware({ level, scene: sceneOf(level, startState(level, [0])), width: 64, height: 32 }, renderSvg);
  const [[svg]] = renderSvg.mock.calls;
  expect(svg.match(/<path/g).length).toBeGreaterThan(500);
  expect(svg.match(/NaN|undefined|\[object|rgb\(\d+ /)).toBeNull();
});

test('clips add up, and end with their `restore`', () => {
  const ctx = Object.assign(new SvgCanvas(), { width: 4, height: 1, fillStyle: 'rgb(255 0 0 / 1)' });
  ctx.save();
  ctx.clip(new SvgPath('M0 0h2v1h-2Z'));
  ctx.translate(1, 0);
  ctx.clip(new SvgPath('M0 0h2v1h-2Z'));
  ctx.fillRect(-9, 0, 20, 1);
  ctx.restore();
  ctx.fillRect(3, 0, 1, 1);
  const { pixels } = new Resvg(ctx.toSvg(), { font: { loadSystemFonts: false } }).render();
  expect([0, 1, 2, 3].map((pixel) => pixels[4 * pixel])).toEqual([0, 255, 0, 255]);
});

test('a half-clear square of two triangles covers each of its pixels once', () => {
  const vertices = new Float32Array(4 * VERTEX.words);
  for (const [corner, position] of [
    [1, 1],
    [5, 1],
    [5, 5],
    [1, 5],
  ].entries()) {
    vertices.set(position, corner * VERTEX.words + VERTEX.position);
    const words = new Uint32Array(vertices.buffer, 4 * corner * VERTEX.words);
    [words[VERTEX.colour], words[VERTEX.shade]] = [0x80808080, 0xffffffff];
  }
  const mesh = { vertices, indices: [0, 1, 2, 0, 2, 3], indexCount: 6 };
  const white = { width: 2, height: 2, pixels: new Uint8Array(16).fill(255) };
  const reds = [...rasterize(mesh, IDENTITY, white, { width: 6, height: 6 }).pixels.filter((_, at) => at % 4 === 0)];
  const [edge, row] = [Array(6).fill(0), [0, 128, 128, 128, 128, 0]];
  expect(reds).toEqual([edge, row, row, row, row, edge].flat());
});
