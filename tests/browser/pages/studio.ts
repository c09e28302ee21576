// Runs in a page. It puts the game's own stage in front of any level and any state, and reads back real pixels.

import { loadLevel, sceneOf, startState } from '@throughline/sim';
import { Stage } from '../../../apps/client/src/engine/render/view/stage.ts';
import { paintThumbnail } from '../../../apps/client/src/engine/render/view/thumbnail.ts';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
const stage = await Stage.open(canvas);
const gl = canvas.getContext('webgl2');

let [level, state, settings, seats, now] = [null, null, null, [], 0];
const shots = new Map();

function draw(seconds, bodies = {}) {
  now += seconds;
  const scene = sceneOf(level, { ...state, bodies: state.bodies.map((body) => ({ ...body, ...bodies[body.id] })) });
  stage.draw({ level, scene, arcs: [], events: [], seats, covered: 0, settings, grabLabel: 'E' }, now);
}

const depthOf = ({ depth, children }) => Math.max(depth, ...children.map(depthOf));

window.studio = {
  stage,
  gl,

  /** `robots` are the seats that have one, and `playing` is whether the first is the player's. */
  load(file, { robots = [], playing = false, camera = 'chamber' } = {}) {
    level = loadLevel({ format: 1, ...file });
    state = startState(level, robots);
    seats = playing ? robots.slice(0, 1) : [];
    settings = { camera, viewDepth: 32, reducedMotion: false };
  },

  /** The pixels of the level's thumbnail that its robots change: from its middle, in shares of its height. */
  robotsInThumbnail() {
    const canvases = [state.robots.map(({ seat }) => seat), []].map((robots) => paintThumbnail(level, robots));
    const [{ width, height }] = canvases;
    const [a, b] = canvases.map((one) => one.getContext('2d').getImageData(0, 0, width, height).data);
    const changed = [...a.keys()].filter((at) => Math.abs(a[at] - b[at]) > 40).map((at) => Math.floor(at / 4));
    return changed.map((pixel) => ({
      x: ((pixel % width) - width / 2) / height,
      y: 0.5 - Math.floor(pixel / width) / height,
    }));
  },

  /** Draws until portals have opened and the camera has come to rest. `bodies` changes some, by id. */
  settle(bodies) {
    draw(0, bodies);
    draw(1, bodies);
    return depthOf(stage.shown.tree);
  },

  /** Draws one frame with no time passing, and keeps its pixels. */
  shoot(name, bodies) {
    draw(0, bodies);
    const pixels = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    shots.set(name, pixels);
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
