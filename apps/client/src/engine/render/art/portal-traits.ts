// What a portal shows of its pair's rules. Each rule declares its own badges and read-out, in `sim`.

import {
  BADGES,
  type BadgeName,
  type Element,
  facesAlike,
  kindOf,
  type Level,
  type Link,
  type Portal,
  RULE_LIST,
} from '@throughline/sim';
import type { Glyph } from './glyphs.ts';
import { figureOf } from './readout.ts';

/** The badges that a portal shows. A change of size needs none, since the two ends differ in width. */
export function traitsOf({ file }: Level, { link, facing, owner }: Portal): BadgeName[] {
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
  return BADGES.filter(({ key, showsFor }) => showsFor(link[key], context)).map(({ name }) => name);
}

const isHandedBody = (element: Element): boolean => 'hand' in element && kindOf(element).body !== undefined;

/** The numbers that a portal shows, each with its unit. */
export function readoutsOf(link: Link): Glyph[][] {
  return RULE_LIST.flatMap(({ effect, readout }) => {
    const amount = readout?.amount(link[effect.key as keyof Link]) ?? null;
    // glyphs.ts makes a glyph for every rule's unit.
    return amount === null ? [] : [[...figureOf(amount), readout?.unit as Glyph]];
  });
}
