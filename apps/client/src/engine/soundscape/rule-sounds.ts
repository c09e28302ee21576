// How the pair rules of pace, colour and hour are heard: in a crossing, and beside a portal.

import { clamp, distance, type GameEvent, isOpen, type Link, type Scene, type SceneBody } from '@throughline/sim';
import { cueAt, type PlacedCue } from '../audio/cue.ts';
import type { Soundscape } from '../audio/mixer.ts';
import type { PortalHum } from '../audio/portal-hums.ts';

/** Metres at full size. A portal's hum is at its height nearer than the first, and silent beyond the second. */
const HUM_RANGE = { from: 1.5, to: 6 };

/** A hum's level moves in this many steps, so that it isn't scheduled anew in every frame. */
const HUM_STEPS = 16;

/** A sign for each thing that a crossing has changed. `before` is an earlier scene, if there is one. */
export function cuesOfRules(event: GameEvent, before: Scene | undefined, after: Scene): PlacedCue[] {
  if (event.type !== 'crossing') return [];
  const link = after.portals.find(({ id }) => id === event.portal)?.link;
  const [was, body] = [before, after].map((scene) => scene?.bodies.find(({ id }) => id === event.body));
  if (!link || !body) return [];
  // A filter changes nothing in a body that has already lost its channels, or still has them.
  const colour = (was ?? body).colour;
  const signs = [
    link.pace < 1 && 'slowed',
    link.pace > 1 && 'quickened',
    (link.filter.takes & colour) !== 0 && 'colourTaken',
    (link.filter.gives & ~colour) !== 0 && 'colourGiven',
    link.hours > 0 && 'later',
    link.hours < 0 && 'earlier',
  ] as const;
  return signs.flatMap((sign) => (sign ? cueAt(sign, body.position) : []));
}

function humsOf({ pace, filter, hours }: Link): PortalHum[] {
  const hums = [
    'plain',
    pace < 1 && 'slows',
    pace > 1 && 'quickens',
    (filter.takes | filter.gives) !== 0 && 'filters',
    hours !== 0 && 'shiftsHour',
  ] as const;
  return hums.filter((hum) => hum !== false);
}

/** Each hum is as loud as the nearest portal that has it makes it. */
export function humsAround({ position, scale }: SceneBody, { portals }: Scene): Soundscape['hums'] {
  const levels: Partial<Record<PortalHum, number>> = {};
  for (const { at, link } of portals.filter(isOpen)) {
    const nearness = (HUM_RANGE.to - distance(position, at) / scale) / (HUM_RANGE.to - HUM_RANGE.from);
    const level = Math.round(HUM_STEPS * clamp(nearness, 0, 1)) / HUM_STEPS;
    if (level > 0) for (const hum of humsOf(link)) levels[hum] = Math.max(levels[hum] ?? 0, level);
  }
  return levels;
}
