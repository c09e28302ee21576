// Runs in a page. It draws a whole level as it starts, with its name, its goal and a scale in metres, for planning a route.

import font from '@fontsource-variable/outfit/index.css?inline';
import { loadLevel, sceneOf, startState, step, vec } from '@throughline/sim';
import { paintStill } from '../../../apps/client/src/engine/render/view/paint-still.ts';

/** Pixels: the most for the level, and the margins for the scale and the title. */
const [MOST, EDGE, TITLE] = [{ width: 1760, height: 1200 }, 30, 40];

/** By then beams, bridges and winds have been traced, and doors have begun to move. */
const TICKS = 30;

document.head.appendChild(document.createElement('style')).textContent = font;
await document.fonts.load('16px "Outfit Variable"');

export async function plan(file, seats) {
  const level = loadLevel(file);
  const { width, height } = level.grid;
  const pixelsPerMetre = Math.floor(Math.min(MOST.width / width, MOST.height / height));
  const size = { width: width * pixelsPerMetre, height: height * pixelsPerMetre };
  let state = startState(level, seats);
  while (state.tick < TICKS) state = step(level, state, []);
  const centre = vec(width / 2, height / 2);
  const still = await paintStill({ level, scene: sceneOf(level, state), size, centre, pixelsPerMetre });

  const sheet = document.createElement('canvas');
  [sheet.width, sheet.height] = [EDGE + size.width, TITLE + size.height + EDGE];
  const brush = sheet.getContext('2d');
  brush.fillRect(0, 0, sheet.width, sheet.height);
  brush.drawImage(still, EDGE, TITLE);
  Object.assign(brush, { font: '20px "Outfit Variable"', fillStyle: 'white', textBaseline: 'middle' });
  brush.fillText(`${file.name}: ${file.goal ?? ''}`, EDGE, TITLE / 2, size.width);
  Object.assign(brush, { font: '14px "Outfit Variable"', textAlign: 'center' });
  for (let x = 0; x < width; x += 2) brush.fillText(x, EDGE + x * pixelsPerMetre, sheet.height - EDGE / 2);
  for (let y = 0; y < height; y += 2) brush.fillText(y, EDGE / 2, TITLE + size.height - y * pixelsPerMetre);
  return sheet.toDataURL();
}
