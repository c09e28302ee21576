import { CHANNELS, type Colour, hasChannel, type VeilKind, vec } from '@throughline/sim';
import { COLOUR } from './palette.ts';
import { drawPill } from './readout.ts';
import type { SpriteBatch } from './sprite-batch.ts';

/** Metres from one emblem to the next, and from the tag's top to its bottom. */
const [PITCH, HEIGHT] = [0.42, 0.54];

/** Each channel keeps its place, and one that is missing leaves a null there. */
export const emblemsOf = (colour: Colour): (VeilKind | null)[] =>
  CHANNELS.map((channel) => (hasChannel(colour, channel) ? channel : null));

/** A row of emblems on a dark tag, centred on the batch's origin. A null is a dash. No filter dims it. */
export function drawEmblemTag(place: SpriteBatch, emblems: readonly (VeilKind | null)[]): void {
  const batch = place.lit('overlay');
  const width = PITCH * emblems.length + 0.2;
  drawPill(batch, width + 0.08, HEIGHT + 0.08, COLOUR.slate);
  drawPill(batch, width, HEIGHT, COLOUR.ink);
  for (const [index, emblem] of emblems.entries()) {
    const at = vec(PITCH * (index - (emblems.length - 1) / 2), 0);
    if (emblem) batch.draw(emblem, { at, size: 0.52 });
    else batch.draw('block', { at, width: 0.16, height: 0.05, tint: COLOUR.slate });
  }
}
