// How a body shows the colours that it has left, and its time of day.

import {
  addTimes,
  type ColourAndHour,
  clamp,
  colourAndHourBeyond,
  facingVector,
  hourOf,
  isDay,
  type Level,
  type OpenPortal,
  type SceneBody,
  WHITE,
} from '@throughline/sim';
import { acrossPortals, multiply, type Sprite } from '@throughline/spaces';
import { drawEmblemTag, emblemsOf } from '../art/colour-tag.ts';
import { tintOfColour } from '../art/emblems.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import { clearanceOf } from './labels.ts';

/** Of 255: what a body keeps of a channel that it lacks. With less, two players' robots could be confused. */
const FADED = 160;

/** Tints what is in `batch` already, which is the body's picture, and hangs a tag under it. A body as it started gets neither. */
export function drawColourAndHour(
  batch: SpriteBatch,
  { file }: Level,
  body: SceneBody,
  open: readonly OpenPortal[],
): void {
  const emblems = body.colour === WHITE ? [] : emblemsOf(body.colour);
  if (body.hourShift !== 0) emblems.push(isDay(hourOf(file, body)) ? 'day' : 'night');
  if (emblems.length === 0) return;
  // The tag fades out at the mouth of a pair that can change it, so that it is never half one tag and half another.
  const portals = open.filter(({ link: { filter, hours } }) => filter.takes || filter.gives || hours);
  const clearance = clearanceOf(body, { portals });
  const shade = tintOfColour(body.colour, FADED);
  for (const [index, sprite] of batch.sprites.entries()) {
    batch.sprites[index] = { ...sprite, tint: multiply(sprite.tint, shade) };
  }
  const scale = clamp(body.size, 0.6, 2) * 0.85;
  const at = addTimes(body.position, facingVector(body.down), body.size / 2 + 0.36 * scale);
  drawEmblemTag(batch.faded(clearance).moved(at, ((body.down + 2) * Math.PI) / 4, scale), emblems);
}

/** A body's picture, in `batch`, cut at the portals that it is in. Each part has the colour and hour of its own side. */
export function colouredAcrossPortals(
  batch: SpriteBatch,
  level: Level,
  body: SceneBody,
  reach: number,
  open: readonly OpenPortal[],
): Sprite[] {
  const colouredAs = (side: ColourAndHour): Sprite[] => {
    const part = batch.blank();
    part.sprites.push(...batch.sprites);
    drawColourAndHour(part, level, { ...body, ...side }, open);
    return part.sprites;
  };
  const beyond = (link: OpenPortal['link']): Sprite[] => colouredAs(colourAndHourBeyond(body, link));
  return acrossPortals(colouredAs(body), body.position, reach, open, beyond);
}
