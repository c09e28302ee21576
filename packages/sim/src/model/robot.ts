import type { Surface } from '../level/surfaces.ts';
import { type Vec, ZERO } from '../maths/vec.ts';
import type { Placement } from '../portals/portal.ts';
import { type Body, newBody, PLAIN } from './body.ts';

/** What a robot stands on. */
export interface Footing {
  readonly normal: Vec;
  /** Of the thing underfoot, so that a robot rides it. */
  readonly velocity: Vec;
  readonly grip: Surface['grip'];
  /** The id of the thing underfoot, or null for a wall. */
  readonly body: number | null;
  /** Whether it stays put under a robot's steps. */
  readonly isSteady: boolean;
}

/** Written out, like `copyBody`, for speed. */
export function withVelocity({ normal, grip, body, isSteady }: Footing, velocity: Vec): Footing {
  return { normal, velocity, grip, body, isSteady };
}

export interface Hold {
  readonly body: number;
  /** The portal through which the robot reaches what it holds. */
  readonly via: number | null;
  /** The way that it is held, as in `Input.aim`. A state has no other aim. */
  readonly aim: number;
  /** Ticks of the robot's own time for which the body has been out of sight or out of reach. */
  readonly strain: number;
  /** The directions in which other things push on the body. Null in the tick that it is picked up, before they are known. */
  readonly obstacles: readonly Vec[] | null;
}

/** What a player's robot has beyond its body, whose id is the seat. */
export interface Robot {
  readonly seat: number;
  /** The direction that the player holds. */
  held: Vec;
  /** The direction that `held` now stands for, if a portal has turned the robot since the key went down. */
  carried: Vec | null;
  footing: Footing | null;
  /** The velocity of the platform that carries it. A platform moves bodies itself, so this is not in the body's own. */
  ride: Vec;
  /** The footing that it jumped or stepped from, with any ride in its velocity, until it walks again. */
  takeOff: Footing | null;
  /** The side on which a body is in its way: 1 for its right, -1 for its left, or 0. */
  shoving: number;
  /** Ticks of its own time since it last had footing, up to a limit. */
  airTicks: number;
  /** How it left the ground: by walking off an edge, by a jump whose key is still down, or otherwise. */
  flight: 'stepped' | 'rising' | 'jumped' | 'flung';
  /** Ticks of its own time for which a press of jump still waits for footing. */
  jumpTicks: number;
  /** Its downward speed at the start of the tick, for the sound and squash of a landing. */
  fallSpeed: number;
  hold: Hold | null;
  portals: readonly [a: Placement | null, b: Placement | null];
  /** The index of the portal frame whose cable it carries. */
  cable: number | null;
  /** What its player is dragging in a sandbox, and how many crossings that had when they took it. */
  tether: { readonly body: number; readonly to: Vec; readonly crossings: number } | null;
  /** The index of the last checkpoint that it touched. */
  checkpoint: number | null;
  /** Whether its player has been gone for so long that the exit no longer waits for it. */
  isAway: boolean;
}

/** Metres across. A robot needs a gap of two tiles, and has room to spare in a 2 m portal. */
const SIZE = 1.2;
const MASS = 70;

export function newRobot(seat: number): Robot {
  return {
    seat,
    held: ZERO,
    carried: null,
    footing: null,
    ride: ZERO,
    takeOff: null,
    shoving: 0,
    airTicks: 0,
    flight: 'jumped',
    jumpTicks: 0,
    fallSpeed: 0,
    hold: null,
    portals: [null, null],
    cable: null,
    tether: null,
    checkpoint: null,
    isAway: false,
  };
}

/** Written out, like `copyBody`, for speed. */
export function copyRobot(robot: Robot): Robot {
  const { seat, held, carried, footing, shoving, airTicks, flight, jumpTicks, fallSpeed, hold, portals } = robot;
  return {
    seat,
    held,
    carried,
    footing,
    ride: robot.ride,
    takeOff: robot.takeOff,
    shoving,
    airTicks,
    flight,
    jumpTicks,
    fallSpeed,
    hold,
    portals,
    cable: robot.cable,
    tether: robot.tether,
    checkpoint: robot.checkpoint,
    isAway: robot.isAway,
  };
}

export function robotBody(seat: number, position: Vec): Body {
  // Walking is not physical, so a robot has no friction: it would only cling to walls.
  return newBody(seat, position, { kind: 'robot', name: `robot-${seat + 1}`, size: SIZE, mass: MASS, ...PLAIN });
}
