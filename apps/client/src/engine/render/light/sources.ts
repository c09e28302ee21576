// Where a level's light comes from.

import {
  addTimes,
  type ElementStatus,
  type Grid,
  isSeeThrough,
  type Level,
  type Portal,
  type Scene,
  type Segment,
  tileAt,
  vec,
  wiringOf,
} from '@throughline/sim';
import { presentationOf } from '../../elements/registry.ts';
import type { Light } from '../art/lights.ts';
import { portalColour } from '../art/palette.ts';
import type { Room } from '../atlas/room.ts';

/** A level opening, from left to right, through which the sun shines. */
export interface Opening extends Segment {
  /** The beam's brightness, from 0 to 1, and the metres after which it has faded away. */
  readonly power: number;
  readonly reach: number;
  /** Whether it is narrow enough to be seen as a shaft, with motes in it and a glow where it lands. */
  readonly isShaft: boolean;
}

/** Metres. A wider opening is traced in parts, so that those off the screen cost nothing. */
const WIDEST_PART = 7;

/** Metres up to which an opening makes a shaft. Past it, full sunlight would wash the whole room out. */
const WIDEST_SHAFT = 9;

const SUNLIGHT = {
  shaft: { power: 0.92, reach: 70, isShaft: true },
  open: { power: 0.5, reach: 140, isShaft: false },
  window: { power: 0.72, reach: 24, isShaft: true },
};

export function openingsOf({ file, grid }: Level, { sunbeams }: Room): Opening[] {
  const skylights = (file.sky ? gapsInRoof(grid) : []).flatMap(([left, right]) => {
    const parts = Math.ceil((right - left) / WIDEST_PART);
    const at = (part: number) => vec(left + ((right - left) * part) / parts, grid.height);
    const sunlight = right - left > WIDEST_SHAFT ? SUNLIGHT.open : SUNLIGHT.shaft;
    return Array.from({ length: parts }, (_, part) => ({ from: at(part), to: at(part + 1), ...sunlight }));
  });
  return [...skylights, ...sunbeams.map(({ from, to }) => ({ from, to, ...SUNLIGHT.window }))];
}

/** The runs of air, glass and grating in the top row. */
function gapsInRoof(grid: Grid): [left: number, right: number][] {
  const gaps: [number, number][] = [];
  for (let column = 0; column < grid.width; column++) {
    const [tile, last] = [tileAt(grid, column, grid.height - 1), gaps.at(-1)];
    if (tile !== null && !isSeeThrough(tile)) continue;
    if (last?.[1] === column) last[1]++;
    else gaps.push([column, column + 1]);
  }
  return gaps;
}

const DOWN = vec(0, -1);

export const ceilingLightsOf = ({ lamps, theme }: Room): Light[] =>
  lamps.map((at) => ({ kind: 'lamp', at, aim: DOWN, tint: theme.light.lamp, power: 0.74, reach: 14 }));

/** The light of a scene's elements and portals. `opening` is how far each portal has opened, from 0 to 1. */
export function lightsOf(level: Level, scene: Scene, opening: (portal: Portal) => number): Light[] {
  const { running } = wiringOf(level, scene.statuses);
  const elements = level.file.elements.flatMap((element, index) => {
    const context = { level, scene, isRunning: running[index] === true };
    return presentationOf(element).lights?.(element, scene.statuses[index] as ElementStatus, context) ?? [];
  });
  const portals = scene.portals.map(
    (portal): Light => ({
      kind: 'glow',
      at: addTimes(portal.at, portal.normal, 0.1),
      tint: portalColour(portal.owner, portal.id),
      power: (portal.link ? 0.7 : 0.35) * opening(portal),
      reach: 2.2 + 1.8 * portal.halfWidth,
    }),
  );
  return [...elements, ...portals];
}
