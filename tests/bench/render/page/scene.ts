// What all three ways draw: the game's own draw list and space tree, for a small room that is all portals.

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
import { chamberCamera } from '../../../../apps/client/src/engine/render/cameras/camera.ts';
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

const LEVEL = {
  format: 1,
  rows: ['#####', ...Array(8).fill('#...#'), '#####'],
  // With no weight, everything stays in the open and keeps turning for as long as the benchmark runs.
  gravity: 0,
  elements: [
    { type: 'spawn', at: [2.5, 2.5] },
    { type: 'spawn', at: [2.5, 7.5] },
    { type: 'cube', at: [2.5, 4.25], spin: 90 },
    { type: 'cube', at: [2.5, 5.75], spin: -90 },
    ...PAIRS.map(([a, b]) => ({ type: 'pair', a, b })),
  ],
};

/** Pixels. An edge through the very middle of a pixel falls the other way in a render texture, which is upside down. */
const NUDGE = 0.13;

/** The game's deepest setting. */
const VIEW_DEPTH = 32;

/** The baselines have no shader of their own, so nobody draws fog or soft edges. The game's shader still runs in full. */
const plain = (node) => ({
  ...node,
  haze: { x: 0, y: 0, offset: 0 },
  feathers: [],
  children: node.children.map(plain),
});

export function openScene({ width, height }) {
  const level = loadLevel(LEVEL);
  const framing = chamberCamera(level.grid, { width, height, ratio: 1, covered: 0 });
  const camera = { ...framing, toScreen: compose({ ...IDENTITY, e: NUDGE, f: NUDGE }, framing.toScreen) };
  const picture = new LevelRenderer(level, camera.pixelsPerMetre);
  let state = startState(level, [0, 1]);

  /** Plays a tick, and gives its draw list. */
  function nextLayers() {
    const seconds = state.tick * TICK_SECONDS;
    const input = inputFrom({ aim: vec(Math.cos(seconds), Math.sin(seconds)) }, 0);
    state = step(level, state, [input, input], []);
    const sight = { level, scene: sceneOf(level, state), arcs: [], events: [], seats: [], settings: {} };
    return picture.layersOf(sight, camera, seconds);
  }

  // Portals take a moment to open.
  while (state.tick * TICK_SECONDS < 1) nextLayers();
  const tree = plain(picture.treeOf(sceneOf(level, state), camera, VIEW_DEPTH));
  return { width, height, atlas: picture.atlas.canvas, camera, tree, nextLayers };
}
