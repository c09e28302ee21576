// Runs in a page. It draws levels part-way through their solutions, side by side on one picture.

import { CHAMBERS, isChamber, Pilot, SANDBOXES, seatsOf } from '@throughline/campaign';
import { inputFrom, loadLevel, THEME_IDS, vec } from '@throughline/sim';
import { loadTheme } from '../../../apps/client/src/engine/render/themes/registry.ts';
import { paintStill } from '../../../apps/client/src/engine/render/view/paint-still.ts';
import { thumbnailOf } from '../../../apps/client/src/engine/render/view/stills.ts';
import { SAMPLES } from './samples.ts';
import { play } from './set.ts';

/** Ticks into a chamber's solution, unless the cell says otherwise: by then most have portals open. */
const TICK = 200;

/** `cell` is LEVEL[:THEME][@HOUR][+TICK][!], as docs/places.md explains. */
async function draw(cell) {
  const [, id, theme, hour, tick = TICK, isThumbnail] =
    cell.match(/^([\w-]+)(?::(\w+))?(?:@([\d.]+))?(?:\+(\d+))?(!)?$/) ?? [];
  const known = [...CHAMBERS, ...SANDBOXES, ...SAMPLES].find((playable) => playable.id === id);
  if (!known) throw new Error(`"${cell}" names no chamber, sandbox or sample.`);
  const level = loadLevel({ ...known.level.file, ...(theme && { theme }), ...(hour && { hour: Number(hour) }) });
  await loadTheme(level.file.theme);
  const [playable, seats] = [{ ...known, level }, seatsOf(known)];
  if (isThumbnail) return paintStill(thumbnailOf(level, seats));
  const pilots = isChamber(playable) ? seats.map((seat) => new Pilot(playable, seat)) : [];
  const idle = inputFrom({ aim: vec(1, 0) }, 0);
  return play(level, seats, (state) => seats.map((seat) => pilots[seat]?.next(state) ?? idle), 15)(Number(tick));
}

/** A theme by itself stands for four levels that show it off, at four hours. */
const expand = (cell) =>
  THEME_IDS.includes(cell.slice(1)) && cell[0] === ':'
    ? [`strike${cell}@9`, `sample-yard${cell}@13`, `top-shelf${cell}@18`, `sample-hall${cell}@23`]
    : [cell];

async function layOut(cells, across, isLabelled) {
  const sheet = document.createElement('canvas');
  [sheet.width, sheet.height] = [across * innerWidth, Math.ceil(cells.length / across) * innerHeight];
  const brush = sheet.getContext('2d', { willReadFrequently: true });
  Object.assign(brush, { font: '14px sans-serif', fillStyle: 'white' });
  for (const [index, cell] of cells.entries()) {
    const [x, y] = [(index % across) * innerWidth, Math.floor(index / across) * innerHeight];
    brush.drawImage(await draw(cell), x, y, innerWidth - 2, innerHeight - 2);
    if (isLabelled) brush.fillText(cell, x + 8, y + innerHeight - 10);
  }
  return sheet;
}

export async function contactSheet(names) {
  const cells = names.flatMap(expand);
  return (await layOut(cells, Math.min(cells.length, cells.length > 6 ? 3 : 2), true)).toDataURL();
}

/** The same for the docs: in two columns, with no labels. */
export const gallery = async (cells) => (await layOut(cells, Math.min(cells.length, 2), false)).toDataURL('image/jpeg');
