// Runs in a page. It puts the game's own stage in front of any level and any state, and reads back real pixels.

import { loadLevel, mapPoint, sceneOf, startState } from '@throughline/sim';
import { loadTheme } from '../../../apps/client/src/engine/render/themes/registry.ts';
import { paintStill } from '../../../apps/client/src/engine/render/view/paint-still.ts';
import { Stage } from '../../../apps/client/src/engine/render/view/stage.ts';
import { thumbnailOf } from '../../../apps/client/src/engine/render/view/stills.ts';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
const stage = await Stage.open(canvas);
const gl = canvas.getContext('webgl2');

let [level, state, settings, seats, now] = [null, null, null, [], 0];
const shots = new Map();

function draw(seconds, bodies = {}, changes = {}) {
  now += seconds;
  const scene = sceneOf(level, { ...state, bodies: state.bodies.map((body) => ({ ...body, ...bodies[body.id] })) });
  stage.draw(
    { level, scene: { ...scene, ...changes }, arcs: [], events: [], seats, covered: 0, settings, grabLabel: 'E' },
    now,
  );
}

const depthOf = ({ depth, children }) => Math.max(depth, ...children.map(depthOf));

window.studio = {
  stage,
  gl,

  /** `robots` are the seats that have one, and `playing` is whether the first is the player's. The rest are settings. */
  async load(file, { robots = [], playing = false, ...chosen } = {}) {
    level = loadLevel({ format: 1, ...file });
    await loadTheme(level.file.theme);
    // The weather is then the same in every level's first frames.
    now = 0;
    state = startState(level, robots);
    seats = playing ? robots.slice(0, 1) : [];
    settings = { camera: 'chamber', viewDepth: 32, reducedMotion: false, quality: 'high', ...chosen };
  },

  /** The red, green and blue of the level's thumbnail at a point of the level. */
  async thumbnailAt({ x, y }) {
    const still = thumbnailOf(level, []);
    const [{ centre, pixelsPerMetre, size }, brush] = [still, (await paintStill(still)).getContext('2d')];
    const [across, up] = [(x - centre.x) * pixelsPerMetre, (y - centre.y) * pixelsPerMetre];
    return [...brush.getImageData(size.width / 2 + across, size.height / 2 - up, 1, 1).data.subarray(0, 3)];
  },

  /** Draws until portals have opened and the camera has come to rest. `bodies` changes some, by id. */
  settle(bodies) {
    draw(0, bodies);
    draw(1, bodies);
    return depthOf(stage.shown.tree);
  },

  /** Draws one frame with no time passing, and keeps its pixels. `changes` replaces parts of the scene. */
  shoot(name, bodies, changes) {
    draw(0, bodies, changes);
    const pixels = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    shots.set(name, pixels);
  },

  /** The red, green and blue of a shot at a point of the level. */
  colourAt(name, point) {
    const { x, y } = mapPoint(stage.shown.camera.toScreen, point);
    const at = 4 * (Math.floor(y) * canvas.width + Math.floor(x));
    return [...shots.get(name).subarray(at, at + 3)];
  },

  /** The pixels in which two shots differ by more than `least` of 255 in some channel, from the bottom left. */
  changes(first, second, least) {
    const [a, b, found] = [shots.get(first), shots.get(second), []];
    for (let at = 0; at < a.length; at += 4) {
      const gap = Math.max(...[0, 1, 2].map((channel) => Math.abs(a[at + channel] - b[at + channel])));
      if (gap > least) found.push(at / 4);
    }
    return { pixels: found.join(), width: canvas.width, height: canvas.height };
  },
};
