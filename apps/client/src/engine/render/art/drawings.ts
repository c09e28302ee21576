// The shared sprites, by name. An element's own sprites are in its file.

import type { Drawing } from './drawing.ts';
import { GLYPHS } from './glyphs.ts';
import { EMBLEM_DRAWINGS } from './sprites/emblems.ts';
import { LABELS } from './sprites/labels.ts';
import { PACE_RINGS } from './sprites/pace.ts';
import { PING_DRAWINGS } from './sprites/pings.ts';
import { PORTALS } from './sprites/portals.ts';
import { ROBOT } from './sprites/robot.ts';
import { SHAPES } from './sprites/shapes.ts';
import { SIGNALS } from './sprites/signals.ts';
import { SKY } from './sprites/sky.ts';
import { BELT } from './surfaces.ts';

export const DRAWINGS = {
  ...{ ...SHAPES, ...SKY, ...ROBOT, ...PORTALS, ...PACE_RINGS, belt: BELT },
  ...{ ...SIGNALS, ...LABELS, ...PING_DRAWINGS, ...EMBLEM_DRAWINGS, ...GLYPHS },
} satisfies Record<string, Drawing>;

export type DrawingName = keyof typeof DRAWINGS;
