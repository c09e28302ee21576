import { type Element, kindOf, type Level, type Portal, turnBetween } from '@throughline/sim';
import type { DrawingName } from './drawings.ts';

/** The badges that a portal shows. A change of size needs none, since the two ends differ in width. */
export function traitsOf({ file }: Level, { link, facing, owner }: Portal): DrawingName[] {
  if (link === null) return [];
  const traits = {
    boosts: link.efficiency > 1,
    damps: link.efficiency < 1,
    // Built-in ends that lead straight on leave down as it was. A gun's may be moved, so they always say.
    turnsGravity: link.turnsGravity && (owner !== null || link.turn !== (link.flips ? 4 : 0)),
    // Ends that face the same way mirror as a matter of course, which only a key makes worth saying.
    mirrors: link.flips && (Math.abs(turnBetween(facing, link.exit.facing)) > 1 || file.elements.some(isHandedBody)),
  };
  return (Object.keys(traits) as (keyof typeof traits)[]).filter((trait) => traits[trait]);
}

const isHandedBody = (element: Element): boolean => 'hand' in element && kindOf(element).body !== undefined;
