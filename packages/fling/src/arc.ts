// The flight from the exit portal down to the landing level, with no air.

import { check, DropError } from './fields.ts';
import { climb, fallingVelocity, fallTime } from './fling.ts';

/** Where the far end of the pair is, and which way it throws. */
export interface Exit {
  /** The cosine and sine of its angle above the horizontal. */
  readonly across: number;
  readonly up: number;
  /** Metres from its centre down to the level at which the flight ends. */
  readonly height: number;
}

/** A body as it leaves an exit. */
export interface Launch {
  readonly exit: Exit;
  /** m/s. */
  readonly speed: number;
  /** m/s², downward, at the pace that the body now has: see `gravityBeyond`. */
  readonly gravity: number;
}

export interface Arc {
  /** Metres above the exit's centre. */
  readonly apex: number;
  /** Metres along the ground from the exit's centre. */
  readonly range: number;
  /** Seconds from the exit to the landing level. */
  readonly flightTime: number;
}

/**
 * An exit that faces `angle` degrees above the horizontal. The caller supplies `sine`, since this package has to give
 * the same bits on every engine and `Math.sin` does not.
 */
export function exitAt(angle: number, exitHeight: number, sine: (radians: number) => number): Exit {
  check({ angle, exitHeight });
  // A cosine would leave 6e-17 at 90 degrees, and give a body that goes straight up a range.
  const [across, up] = [sine(((90 - angle) * Math.PI) / 180), sine((angle * Math.PI) / 180)];
  return { across, up, height: exitHeight };
}

/** Throws a `DropError` for a body that never comes down. */
export function arcOf(launch: Launch): Arc {
  const { exit, speed, gravity } = launch;
  const flightTime = fallTime(exit.height, -speed * exit.up, gravity);
  const arc = { apex: climb(speed * exit.up, gravity), range: alongArc(launch, flightTime).x, flightTime };
  if (!Object.values(arc).every(Number.isFinite)) {
    throw new DropError('gravity', 'is too weak to bring the body down after the exit; raise it');
  }
  return arc;
}

/** Where a body is, in metres from the exit's centre with y up, and its speed, `seconds` after it leaves. */
export function alongArc({ exit, speed, gravity }: Launch, seconds: number): { x: number; y: number; speed: number } {
  const [across, up] = [speed * exit.across, speed * exit.up];
  const down = fallingVelocity({ velocity: -up, gravity }, seconds);
  return { x: across * seconds, y: ((up - down) / 2) * seconds, speed: Math.sqrt(across * across + down * down) };
}
