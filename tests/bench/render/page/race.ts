// Runs in a page. Each way of drawing has a canvas of its own, and they take turns at every frame.

import { WorldMesh } from '../../../../apps/client/src/engine/render/view/world-mesh.ts';

export { lightCosts } from './light-cost.ts';

import { openMasks } from './masks.ts';
import { openRenderTextures } from './render-textures.ts';
import { openScene } from './scene.ts';

const DRAW_CALLS = ['drawArrays', 'drawElements', 'drawRangeElements', 'drawArraysInstanced', 'drawElementsInstanced'];

const openMesh =
  (isLit) =>
  async (canvas, { width, height, atlas, frameOf }) => {
    const mesh = await WorldMesh.open(canvas);
    mesh.resize(width, height);
    mesh.useAtlas(atlas);
    return (layers) => mesh.draw(frameOf(layers, isLit));
  };

const WAYS = { mesh: openMesh(true), unlit: openMesh(false), masks: openMasks, renderTextures: openRenderTextures };

/** The same sprites, which no light or hour changes, so that the mesh's picture can be compared with the baselines'. */
const inOwnColours = (layers) =>
  Object.fromEntries(
    Object.entries(layers).map(([name, sprites]) => [name, sprites.map((one) => ({ ...one, lighting: 'overlay' }))]),
  );

let scene;
const ways = {};

const countNodes = ({ children }) => children.reduce((sum, child) => sum + countNodes(child), 1);

export async function setUp(screen) {
  scene = await openScene(screen);
  for (const [name, open] of Object.entries(WAYS)) {
    const canvas = document.createElement('canvas');
    const way = { draw: await open(canvas, scene), gl: canvas.getContext('webgl2'), drawCalls: 0, screenDrawCalls: 0 };
    const bind = way.gl.bindFramebuffer.bind(way.gl);
    way.gl.bindFramebuffer = (target, framebuffer) => {
      way.isOffScreen = framebuffer !== null;
      bind(target, framebuffer);
    };
    for (const call of DRAW_CALLS) {
      const real = way.gl[call].bind(way.gl);
      way.gl[call] = (...args) => {
        way.drawCalls++;
        if (!way.isOffScreen) way.screenDrawCalls++;
        real(...args);
      };
    }
    ways[name] = way;
  }
  return {
    nodes: countNodes(scene.tree),
    sprites: Object.values(scene.nextLayers()).flat().length,
    lamps: scene.lamps,
  };
}

function readPixels({ gl }, width, height) {
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

function time(way, layers) {
  [way.drawCalls, way.screenDrawCalls] = [0, 0];
  const start = performance.now();
  way.draw(layers);
  const jsMs = performance.now() - start;
  // Chromium's `finish` doesn't wait for the GPU, but reading a pixel has to.
  readPixels(way, 1, 1);
  return { jsMs, frameMs: performance.now() - start, drawCalls: way.drawCalls, screenDrawCalls: way.screenDrawCalls };
}

export async function run({ count, seconds, fills }) {
  for (const { gl } of Object.values(ways)) gl[fills ? 'disable' : 'enable'](gl.RASTERIZER_DISCARD);
  const [frames, end] = [[], performance.now() + 1000 * seconds];
  while (frames.length < count && performance.now() < end) {
    const layers = scene.nextLayers();
    frames.push(Object.fromEntries(Object.entries(ways).map(([name, way]) => [name, time(way, layers)])));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return frames;
}

/** For each baseline, the share of pixels that are over `level` in some channel from the mesh's, give or take a row. */
export function disagreement(level) {
  const [layers, { width, height }] = [scene.nextLayers(), scene];
  const pictureBy = (way) => {
    way.draw(way === ways.mesh ? inOwnColours(layers) : layers);
    return readPixels(way, width, height);
  };
  const { mesh, unlit, ...baselines } = ways;
  const expected = pictureBy(mesh);
  if (expected.every((byte, at) => byte === expected[at % 4])) throw new Error('The mesh drew nothing.');
  return Object.fromEntries(
    Object.entries(baselines).map(([name, way]) => {
      const pixels = pictureBy(way);
      const matches = (at, other) =>
        [0, 1, 2].every((part) => Math.abs(pixels[at + part] - expected[other + part]) <= level);
      // A render texture is upside down, so an edge through the middles of a row of pixels falls to its other side.
      const differs = (at) => ![0, -1, 1].some((rows) => matches(at, at + rows * width * 4));
      let count = 0;
      for (let at = 0; at < pixels.length; at += 4) if (differs(at)) count++;
      return [name, count / (width * height)];
    }),
  );
}
