// Runs in a page. It times the light's own pass, from tracing to a blurred map, as the views and the level grow.

import { isOpen, loadLevel, sceneOf, startState, step, vec } from '@throughline/sim';
import { growSpaceTree } from '@throughline/spaces';
import { WebGLRenderer } from 'pixi.js';
import { roomOf } from '../../../../apps/client/src/engine/render/atlas/room.ts';
import { cameraAt, chamberCamera } from '../../../../apps/client/src/engine/render/cameras/camera.ts';
import { LevelLight } from '../../../../apps/client/src/engine/render/light/level-light.ts';
import { loadTheme, themeOf } from '../../../../apps/client/src/engine/render/themes/registry.ts';
import { LightPass } from '../../../../apps/client/src/engine/render/view/light-pass.ts';
import { LEVEL, VIEW_DEPTH } from './scene.ts';

/** Metres on a side of each room of a block of flats, with its walls. Every one has a ceiling lamp. */
const FLAT = 8;

function flats(across, up) {
  const storey = [
    `#${'#'.repeat(FLAT).repeat(across)}`,
    ...Array(FLAT - 1).fill(`#${`${'.'.repeat(FLAT - 1)}#`.repeat(across)}`),
  ];
  const elements = [
    { type: 'spawn', at: [3, 1.6] },
    { type: 'cube', at: [4.5, 5], spin: 90 },
  ];
  return { format: 1, rows: [...Array(up).fill(storey).flat(), storey[0]], gravity: 0, elements };
}

/** Returns a function that plays a tick, and gives the milliseconds that its light took. */
async function open(file, cameraOf, maxDepth) {
  const level = loadLevel(file);
  await loadTheme(level.file.theme);
  const canvas = document.createElement('canvas');
  const [renderer, context] = [new WebGLRenderer(), canvas.getContext('webgl2', { stencil: true })];
  await renderer.init({ canvas, context, skipExtensionImports: true });
  const light = new LevelLight(level, { ...roomOf(level, themeOf(level.file.theme)), sunbeams: [] });
  const pass = new LightPass(renderer);
  let state = startState(level, []);
  const view = { ...cameraOf(level.grid), maxNodes: 256, maxDepth, opening: () => 1 };
  const trees = [growSpaceTree(level.grid, sceneOf(level, state).portals.filter(isOpen), view)];
  return () => {
    state = step(level, state, [], []);
    const input = {
      level,
      scene: sceneOf(level, state),
      trees,
      hour: 12,
      quality: 'high',
      motes: null,
      opening: () => 1,
    };
    const start = performance.now();
    pass.draw(light.mapOf(input));
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  };
}

/** The milliseconds of each case, in each of `count` frames. */
export async function lightCosts(size, count) {
  const screen = { ...size, ratio: 1, covered: 0 };
  const whole = (grid) => chamberCamera(grid, screen);
  const corner = () => cameraAt({ centre: vec(16, 8), pixelsPerMetre: 32, roll: 0, mirrored: false }, screen);
  const cases = Object.entries({
    oneView: await open(LEVEL, whole, 0),
    allViews: await open(LEVEL, whole, VIEW_DEPTH),
    smallLevel: await open(flats(8, 5), corner, 0),
    hugeLevel: await open(flats(32, 20), corner, 0),
  });
  return Array.from({ length: count }, () => Object.fromEntries(cases.map(([name, time]) => [name, time()])));
}
