// Runs in a page. It plays levels in front of the game's own stage, and gives pictures as data URLs.

import font from '@fontsource-variable/outfit/index.css?inline';
import { Pilot, SHOWCASE } from '@throughline/campaign';
import { sceneAt, sceneOf, startState, step, TICK_RATE } from '@throughline/sim';
import { loadTheme } from '../../../apps/client/src/engine/render/themes/registry.ts';
import { Stage } from '../../../apps/client/src/engine/render/view/stage.ts';
import { EXHIBITS } from './exhibits.ts';

const SETTINGS = { camera: 'chamber', viewDepth: 32, reducedMotion: false };

/** Ticks that are drawn before a picture is taken, so that portals have opened and sparks are in the air. */
const RUN_UP = 30;

/** The line between the pictures of a strip, just lighter than rock. */
const GUTTER = { pixels: 2, colour: '#2b3650' };

document.head.appendChild(document.createElement('style')).textContent = font;
const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
const stage = await Stage.open(canvas);
await loadTheme(SHOWCASE.level.file.theme);

/**
 * Starts a level, and returns a function that plays on to a tick, which need not be whole, and draws it.
 * On the way there it draws every `stride` ticks.
 */
export function play(level, seats, inputsFor, stride = 2) {
  let state = startState(level, seats);
  let [previous, lastInputs, inputs] = [state, [], []];
  const drawAt = (tick) => {
    const events = [];
    while (state.tick < tick) {
      [lastInputs, inputs] = [inputs, inputsFor(state)];
      [previous, state] = [state, step(level, state, inputs, [])];
      if (state.tick > tick - RUN_UP) events.push(...state.events);
    }
    const [before, after] = [sceneOf(level, previous, lastInputs), sceneOf(level, state, inputs)];
    const scene = sceneAt({ level, before, after, share: 1 - (state.tick - tick) });
    const sight = { level, scene, events, arcs: [], seats: [], covered: 0, settings: SETTINGS, grabLabel: 'E' };
    stage.draw(sight, tick / TICK_RATE);
  };
  return (tick) => {
    for (let earlier = Math.max(state.tick + 2, tick - RUN_UP); earlier < tick - 1; earlier += stride) drawAt(earlier);
    drawAt(tick);
    return canvas;
  };
}

function playShowcase() {
  const seats = [0, 1];
  const pilots = seats.map((seat) => new Pilot(SHOWCASE, seat));
  return play(SHOWCASE.level, seats, (state) => pilots.map((pilot) => pilot.next(state)));
}

export const showcaseAt = (tick) => playShowcase()(tick).toDataURL('image/jpeg');

export function filmShowcase({ from, to, frameMs }) {
  const [show, ticks] = [playShowcase(), (frameMs * TICK_RATE) / 1000];
  return Array.from({ length: (to - from) / ticks }, (_, frame) => show(from + frame * ticks).toDataURL());
}

/** The exhibits, side by side. */
export function strip() {
  const sheet = document.createElement('canvas');
  [sheet.width, sheet.height] = [EXHIBITS.length * (innerWidth + GUTTER.pixels) - GUTTER.pixels, innerHeight];
  const brush = sheet.getContext('2d');
  brush.fillStyle = GUTTER.colour;
  brush.fillRect(0, 0, sheet.width, sheet.height);
  for (const [index, { level, input, tick }] of EXHIBITS.entries()) {
    brush.drawImage(play(level, [0], () => [input])(tick), index * (innerWidth + GUTTER.pixels), 0);
  }
  return sheet.toDataURL();
}
