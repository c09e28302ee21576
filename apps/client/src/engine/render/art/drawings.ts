// Every sprite's picture, in metres about its centre. What is drawn in white or grey takes its colour from a tint.

import { GLYPHS } from './glyphs.ts';
import { PING_DRAWINGS } from './pings.ts';
import { FLOW } from './sprites/flow.ts';
import { HAZARDS } from './sprites/hazards.ts';
import type { Drawing } from './sprites/kit.ts';
import { LABELS } from './sprites/labels.ts';
import { MACHINES } from './sprites/machines.ts';
import { PORTALS } from './sprites/portals.ts';
import { ROBOT } from './sprites/robot.ts';
import { SHAPES } from './sprites/shapes.ts';
import { SWITCHES } from './sprites/switches.ts';
import { THINGS } from './sprites/things.ts';
import { BELT } from './surfaces.ts';

export type { Drawing };

export const DRAWINGS = {
  ...{ ...SHAPES, ...ROBOT, ...THINGS, ...PORTALS, belt: BELT },
  ...{ ...SWITCHES, ...MACHINES, ...HAZARDS, ...FLOW },
  ...{ ...LABELS, ...PING_DRAWINGS, ...GLYPHS },
} satisfies Record<string, Drawing>;

export type DrawingName = keyof typeof DRAWINGS;
