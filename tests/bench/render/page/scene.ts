// What all the ways draw: the game's own draw list and space tree, for a small room that is all portals.

import {
  compose,
  IDENTITY,
  inputFrom,
  loadLevel,
  sceneOf,
  startState,
  step,
  TICK_SECONDS,
  vec,
} from '@throughline/sim';
import { COLOUR } from '../../../../apps/client/src/engine/render/art/palette.ts';
import { SpriteBatch } from '../../../../apps/client/src/engine/render/art/sprite-batch.ts';
import { chamberCamera } from '../../../../apps/client/src/engine/render/cameras/camera.ts';
import { LevelLight } from '../../../../apps/client/src/engine/render/light/level-light.ts';
import { loadTheme } from '../../../../apps/client/src/engine/render/themes/registry.ts';
import { LevelRenderer } from '../../../../apps/client/src/engine/render/view/level-renderer.ts';

const end = (x, y, facing, width) => ({ at: [x, y], facing, width });

/** Ends that face each other differ in width, or they would be a loop, whose perspective no mask can draw. */
const PAIRS = [
  [end(4, 8, 180, 0.5), end(1.5, 1, 90, 1)],
  [end(1, 8, 0, 1.5), end(1, 7, 0, 0.5)],
  [end(4, 7.5, 180, 0.5), end(2.5, 9, 270, 3)],
  [end(1, 4.75, 0, 3), end(4, 5, 180, 2)],
  [end(2.25, 1, 90, 0.5), end(3, 1, 90, 1)],
  [end(4, 3, 180, 1.5), end(4, 1.75, 180, 1)],
  [end(1, 2.5, 0, 1.5), end(4, 6.5, 180, 1)],
  [end(1, 1.375, 0, 0.75), end(4, 8.5, 180, 0.5)],
];

/** Each is traced afresh in every frame, as the cubes turn. The sixteen portals glow as well. */
const LAMPS = [2, 4, 6, 8].flatMap((y) => [1.5, 3.5].map((x) => ({ type: 'lamp', at: [x, y + 0.1] })));

export const LEVEL = {
  format: 1,
  rows: ['#####', ...Array(8).fill('#...#'), '#####'],
  // With no weight, everything stays in the open and keeps turning for as long as the benchmark runs.
  gravity: 0,
  elements: [
    { type: 'spawn', at: [2.5, 2.5] },
    { type: 'spawn', at: [2.5, 7.5] },
    { type: 'cube', at: [2.5, 4.25], spin: 90 },
    { type: 'cube', at: [2.5, 5.75], spin: -90 },
    ...LAMPS,
    ...PAIRS.map(([a, b]) => ({ type: 'pair', a, b })),
  ],
};

/** Pixels. An edge through the very middle of a pixel falls the other way in a render texture, which is upside down. */
const NUDGE = 0.13;

/** The game's deepest setting. */
export const VIEW_DEPTH = 32;

/** The baselines have no shader of their own, so nobody draws fog or soft edges. The game's shader still runs in full. */
const plain = (node) => ({
  ...node,
  haze: { x: 0, y: 0, offset: 0 },
  feathers: [],
  children: node.children.map(plain),
});

/** Metres on a side of the block of rock that stands in for the land, whose sky the baselines can't draw. */
const LAND = 1000;

const NOON = { channels: [1, 1, 1], hour: 12 };

export async function openScene({ width, height }) {
  const level = loadLevel(LEVEL);
  await loadTheme(level.file.theme);
  const framing = chamberCamera(level.grid, { width, height, ratio: 1, covered: 0 });
  const camera = { ...framing, toScreen: compose({ ...IDENTITY, e: NUDGE, f: NUDGE }, framing.toScreen) };
  const picture = new LevelRenderer(level, camera.pixelsPerMetre);
  const light = new LevelLight(level, picture.atlas.room, () => new SpriteBatch(picture.atlas.rectOf));
  const rock = new SpriteBatch(picture.atlas.rectOf);
  rock.draw('block', { size: LAND, tint: COLOUR.rock });
  let state = startState(level, [0, 1]);
  let scene;

  /** Plays a tick, and gives its draw list. */
  function nextLayers() {
    const seconds = state.tick * TICK_SECONDS;
    const input = inputFrom({ aim: vec(Math.cos(seconds), Math.sin(seconds)) }, 0);
    state = step(level, state, [input, input], []);
    scene = sceneOf(level, state, [input, input]);
    const sight = { level, scene, arcs: [], events: [], seats: [], settings: {} };
    return { ...picture.layersOf(sight, camera, seconds), land: rock.sprites };
  }

  // Portals take a moment to open.
  while (state.tick * TICK_SECONDS < 1) nextLayers();
  const tree = plain(picture.treeOf(sceneOf(level, state), camera, VIEW_DEPTH));

  /** The last tick's frame, with or without a light map. */
  function frameOf(layers, isLit) {
    const input = { level, scene, trees: [tree], hour: NOON.hour, quality: 'high', motes: null, opening: () => 1 };
    const lightMap = isLit ? light.mapOf(input) : null;
    return { lightMap, passes: [{ tree, layers, camera, illumination: light.illuminationOf(camera, NOON, lightMap) }] };
  }
  return { width, height, atlas: picture.atlas.canvas, camera, tree, lamps: LAMPS.length, nextLayers, frameOf };
}
