// Runs in a page. Each way of drawing has a canvas of its own, and they take turns at every frame.

import { WorldMesh } from '../../../../apps/client/src/engine/render/view/world-mesh.ts';
import { openMasks } from './masks.ts';
import { openRenderTextures } from './render-textures.ts';
import { openScene } from './scene.ts';

const DRAW_CALLS = ['drawArrays', 'drawElements', 'drawRangeElements', 'drawArraysInstanced', 'drawElementsInstanced'];

async function openMesh(canvas, { width, height, atlas, tree, camera }) {
  const mesh = await WorldMesh.open(canvas);
  mesh.resize(width, height);
  mesh.useAtlas(atlas);
  return (layers) => mesh.draw([{ tree, layers, camera }]);
}

const WAYS = { mesh: openMesh, masks: openMasks, renderTextures: openRenderTextures };

let scene;
const ways = {};

const countNodes = ({ children }) => children.reduce((sum, child) => sum + countNodes(child), 1);

export async function setUp(screen) {
  scene = openScene(screen);
  for (const [name, open] of Object.entries(WAYS)) {
    const canvas = document.createElement('canvas');
    const way = { draw: await open(canvas, scene), gl: canvas.getContext('webgl2'), drawCalls: 0 };
    for (const call of DRAW_CALLS) {
      const real = way.gl[call].bind(way.gl);
      way.gl[call] = (...args) => {
        way.drawCalls++;
        real(...args);
      };
    }
    ways[name] = way;
  }
  const { rock, ...lists } = scene.nextLayers();
  return { nodes: countNodes(scene.tree), sprites: Object.values(lists).flat().length };
}

function readPixels({ gl }, width, height) {
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

function time(way, layers) {
  way.drawCalls = 0;
  const start = performance.now();
  way.draw(layers);
  const jsMs = performance.now() - start;
  // Chromium's `finish` doesn't wait for the GPU, but reading a pixel has to.
  readPixels(way, 1, 1);
  return { jsMs, frameMs: performance.now() - start, drawCalls: way.drawCalls };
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
    way.draw(layers);
    return readPixels(way, width, height);
  };
  const { mesh, ...baselines } = ways;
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
