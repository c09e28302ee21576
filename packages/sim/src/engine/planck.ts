// The only module that may import planck. planck keeps its own copies of Math.sin, cos and atan2 when it loads, so ours
// stand in for them just long enough to be copied. The order of these imports is what does that.

import './patch-maths.ts';
import {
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

export type { Body, Contact, ManifoldPoint, Shape } from 'planck';
export {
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
export const TELLTALE_ANGLE = 1e12;

if (new Rot(TELLTALE_ANGLE).s !== sin(TELLTALE_ANGLE)) {
  throw new Error('planck was loaded before the simulation, and would compute differently on each JavaScript engine');
}

// planck slows anything that moves further than this many metres in a step. Substeps keep well under it, even at the
// far end of a widening pair, so it binds only if the solver blows up.
Settings.maxTranslation = 4;

/** Metres of padding that planck keeps round every polygon and edge. */
export const SKIN = Settings.polygonRadius;
