// The only module that may import planck. planck copies Math.sin, cos and atan2 when it loads, so our deterministic
// ones are patched in before it is imported, and removed after. Keep these imports in this order.

import './patch-maths.ts';
import {
  Body,
  CircleShape,
  DistanceJoint,
  EdgeShape,
  Fixture,
  Joint,
  PolygonShape,
  RevoluteJoint,
  Rot,
  Settings,
  Vec2,
  World,
  WorldManifold,
} from 'planck';
import './restore-maths.ts';
import { sin } from '../maths/exact.ts';

export type { Contact, ManifoldPoint, Shape } from 'planck';
export {
  Body,
  CircleShape,
  DistanceJoint,
  EdgeShape,
  Fixture,
  Joint,
  PolygonShape,
  RevoluteJoint,
  Settings,
  Vec2,
  World,
  WorldManifold,
};

/** Radians. So large that our sine loses digits which an engine's keeps, and the two can be told apart. */
export const PROBE_ANGLE = 1e12;

if (new Rot(PROBE_ANGLE).s !== sin(PROBE_ANGLE)) {
  throw new Error('planck was loaded before the simulation, and would compute differently on each JavaScript engine');
}

// planck slows anything that moves further than this many metres in a step. Substeps keep well under it, even at the
// far end of a widening pair, so it binds only if the solver blows up.
Settings.maxTranslation = 4;

/** Metres of padding that planck keeps round every polygon and edge. */
export const SKIN = Settings.polygonRadius;
