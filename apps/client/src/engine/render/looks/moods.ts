// How a robot feels and what it looks at, from what is going on round it.

import { distance, length, type Scene, type SceneBody, type SceneRobot, type Vec } from '@throughline/sim';
import { feltSpeed } from '../art/impacts.ts';

export type Mood = 'calm' | 'dozing' | 'bracing' | 'straining' | 'dazed' | 'cheering';

/** Seconds since a robot's player last did anything, and since it was last hit hard. */
interface Lapses {
  readonly idle: number;
  readonly hit: number;
}

/** Seconds for which a hard hit dazes, and of idleness before a robot looks about and before it dozes. */
const SECONDS = { dazed: 1.3, bored: 3, sleepy: 20 };

/** m/s, as the robot feels it. No run or jump is as fast. */
const FLING_SPEED = 13;

/** The share of a robot's own mass from which a load is heavy. */
const HEAVY = 0.45;

export function moodOf(scene: Scene, robot: SceneRobot, body: SceneBody, { idle, hit }: Lapses): Mood {
  if (scene.solvedTick !== null) return 'cheering';
  if (!robot.grounded && feltSpeed(body, length(body.velocity)) > FLING_SPEED) return 'bracing';
  if (hit < SECONDS.dazed) return 'dazed';
  const load = scene.bodies.find(({ id }) => id === robot.hold?.body);
  if (load) return load.mass >= HEAVY * body.mass ? 'straining' : 'calm';
  return idle > SECONDS.sleepy ? 'dozing' : 'calm';
}

/** What may catch a robot's eye. */
interface Sights {
  /** The other robot in a high five, or where someone has just pinged. */
  readonly call: Vec | undefined;
  /** A door that is moving, or a switch that has just changed. */
  readonly stir: Vec | undefined;
}

/** Seconds after the aim last moved for which the eyes stay on it. */
const AIMING = 0.4;

/** Metres within which a robot notices a thing in flight, and the m/s from which it does. */
const NOTICED = { reach: 10, speed: 4 };

/** Seconds between a bored robot's glances at its partner, and the length of one. */
const GLANCE = { every: 5, duration: 2 };

/** The point that a robot looks at, or undefined if it looks along its aim. `sinceAim` is in seconds. */
export function focusOf(
  { bodies, robots }: Scene,
  body: SceneBody,
  { call, stir }: Sights,
  { idle, sinceAim }: { readonly idle: number; readonly sinceAim: number },
): Vec | undefined {
  if (call || sinceAim < AIMING) return call;
  const nearest = (some: readonly SceneBody[]): Vec | undefined =>
    some
      .filter(({ id }) => id !== body.id)
      .map(({ position }) => position)
      .sort((a, b) => distance(a, body.position) - distance(b, body.position))[0];
  const flying = bodies.filter(
    ({ id, isFlying, velocity, position }) =>
      isFlying &&
      length(velocity) > NOTICED.speed &&
      distance(position, body.position) < NOTICED.reach &&
      !robots.some(({ hold }) => hold?.body === id),
  );
  const isGlancing = idle > SECONDS.bored && (idle - SECONDS.bored) % GLANCE.every < GLANCE.duration;
  return nearest(flying) ?? stir ?? (isGlancing ? nearest(bodies.filter(({ kind }) => kind === 'robot')) : undefined);
}
