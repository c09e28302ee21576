// A process that draws one preview. It reads a level's file on standard input, or nothing for the game's own picture, and
// writes a PNG.

import { getPriority, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { Resvg } from '@resvg/resvg-js';
import { Pilot, SHOWCASE, seatsOf } from '@throughline/campaign';
import { type Bitmap, drawInSoftware, type Picture } from '@throughline/client/software';
import { checkForm, draftOf, type LevelFile, sceneOf, startState, step, terrainOf } from '@throughline/sim';
import { PNG } from 'pngjs';
import { PICTURE_SIZE } from './pictures.ts';

/** The tick of the showcase at which its flyer is in the air. */
const SHOWCASE_TICK = 393;

/** On a busy core the rooms go first. Much higher, and a chat would give up waiting. */
const NICENESS = 5;

/** Most levels have places for four, but are made for these many. */
const MAX_ROBOTS = 2;

/** PNG's colour type for a picture with no alpha. */
const RGB = 2;

function showcase(): Pick<Picture, 'level' | 'scene'> {
  const [{ level }, seats] = [SHOWCASE, seatsOf(SHOWCASE)];
  const pilots = seats.map((seat) => new Pilot(SHOWCASE, seat));
  let state = startState(level, seats);
  while (state.tick < SHOWCASE_TICK)
    state = step(
      level,
      state,
      pilots.map((pilot) => pilot.next(state)),
    );
  return { level, scene: sceneOf(level, state) };
}

function startOf(file: LevelFile): Pick<Picture, 'level' | 'scene'> {
  // The picture has no lettering, and a sign would be an empty plate.
  const elements = file.elements.filter(({ type }) => type !== 'sign');
  // A level that is being edited may have problems.
  const { level } = draftOf({ ...file, elements }, terrainOf(file.rows));
  const robots = Math.min(MAX_ROBOTS, level.file.elements.filter(({ type }) => type === 'spawn').length);
  return { level, scene: sceneOf(level, startState(level, [...Array(robots).keys()])) };
}

const renderSvg = (svg: string): Bitmap => {
  const { width, height, pixels } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' }).render();
  return { width, height, pixels };
};

setPriority(Math.max(NICENESS, getPriority()));
const input = await text(process.stdin);
const subject = input === '' ? showcase() : startOf(checkForm(JSON.parse(input)));
const { pixels } = await drawInSoftware({ ...subject, ...PICTURE_SIZE }, renderSvg);
const png = Object.assign(new PNG(PICTURE_SIZE), { data: Buffer.from(pixels.buffer) });
process.stdout.write(PNG.sync.write(png, { colorType: RGB, deflateStrategy: 0, deflateLevel: 6 }));
