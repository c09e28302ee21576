// What a portal shows of its pair's rules. Each rule declares its own badges and read-out, in `sim`.

import {
  BADGES,
  type BadgeName,
  type Channel,
  channelsOf,
  type Element,
  facesAlike,
  kindOf,
  type Level,
  type LinkEffects,
  type Portal,
  RULE_LIST,
  type Vec,
} from '@throughline/sim';
import type { Glyph } from './glyphs.ts';
import { COLOUR } from './palette.ts';
import { figureOf } from './readout.ts';
import type { SpriteBatch } from './sprite-batch.ts';

/** A filter has a badge for each channel that it takes or gives back, which shows that channel's emblem. */
type Trait = BadgeName | `${'takes' | 'gives'}-${Channel}`;

export const filterTraitsOf = ({ filter }: LinkEffects): Trait[] =>
  (['takes', 'gives'] as const).flatMap((way) => channelsOf(filter[way]).map((channel): Trait => `${way}-${channel}`));

/** An emblem keeps its own colour, even in a view that lacks it. */
export function drawTrait(
  batch: SpriteBatch,
  trait: Trait,
  look: { at: Vec; angle?: number; size: number; tint: number },
): void {
  if (BADGES.some(({ name }) => name === trait)) batch.draw(trait, look);
  else batch.lit('overlay').draw(trait, { ...look, size: 1.15 * look.size, tint: COLOUR.white });
}

/** The badges that a portal shows. A change of size needs none, since the two ends differ in width. */
export function traitsOf({ file }: Level, { link, facing, owner }: Portal): Trait[] {
  if (link === null) return [];
  const context = {
    isFixed: owner === null,
    keepsUpright: link.turn === (link.flips ? 4 : 0),
    endsFaceAlike: facesAlike(facing, link.exit.facing),
    // A getter, because this runs for every portal on every frame and few need the search.
    get levelHasKey(): boolean {
      return file.elements.some(isHandedBody);
    },
  };
  const badges = BADGES.filter(({ key, showsFor }) => showsFor(link[key], context));
  return [...filterTraitsOf(link), ...badges.map(({ name }) => name)];
}

const isHandedBody = (element: Element): boolean => 'hand' in element && kindOf(element).body !== undefined;

/** The numbers that a portal shows, each with its unit. */
export function readoutsOf(link: LinkEffects): Glyph[][] {
  return RULE_LIST.flatMap(({ effect, readout }) => {
    const amount = readout?.amount(link[effect.key as keyof LinkEffects]) ?? null;
    // glyphs.ts makes a glyph for every rule's unit.
    if (amount === null) return [];
    const sign: Glyph[] = readout?.isSigned ? [amount < 0 ? '−' : '+'] : [];
    return [[...sign, ...figureOf(Math.abs(amount)), readout?.unit as Glyph]];
  });
}
