// The level in which an experiment runs. No level could hold a 20 km arc, so this one is a scale model: a tile stands
// for some number of metres, and a second of the game for some number of seconds. Newton's laws hold in any units, so
// this changes no result.

import { climb, terminalSpeed } from '@throughline/fling';
import { clamp, FileError, type Level, loadLevel, TICK_SECONDS, type Vec, vec } from '@throughline/sim';
import { LIFT, LIFT_SPEED, liftOf, OVERRUN, travelOf } from './lift.ts';
import type { Experiment } from './prediction.ts';
import { roundUp } from './round.ts';

export interface TestLevel {
  readonly level: Level;
  /** What one tile, and one second of the game, stand for. */
  readonly metres: number;
  readonly seconds: number;
  /** The centres of the two portals at the start, and the height of the landing level, in tiles. */
  readonly entry: Vec;
  readonly exit: Vec;
  readonly landing: number;
  /** Seconds after which a moving entry has run out of track. */
  readonly entryStopsAt: number;
  /** Degrees: the nearest to the experiment's angle that a portal can face. */
  readonly facing: number;
  /** The largest share of its speed that drag takes from the cube in one tick after the exit. */
  readonly exitBraking: number;
}

/** Tiles that the motion may fill. At this size the cube is still easy to see on a small screen. */
const ROOM = { width: 30, height: 15 };

/** Tiles: the shaft's air, the wall between it and the hall, and the least hall that looks like a room. */
const [SHAFT, DIVIDER, LEAST_HALL] = [4, 2, { width: 12, height: 8 }];

/** Tiles of air kept round the path. */
const CLEARANCE = 2;

/**
 * Seconds of the game that a run with no air lasts. A shorter one has too few ticks to measure, and in a longer one the
 * cube is so slow at the top of its path that the game puts it to sleep.
 */
const RUN = { least: 3, most: 15 };

/** Tiles/s² of gravity that keep a cube awake at the top of its path, with room to spare. */
const WAKING_GRAVITY = 0.08;

/** Seconds of the game that drag may stretch a run to. Stepping them takes a few tenths of a second. */
export const LONGEST_RUN = 240;

/**
 * The share of its speed that drag may take in one tick, if results are to be good to about 2%. A fall at terminal speed
 * is steady, and stays right with far longer steps than a throw does.
 */
export const MAX_BRAKING = { steady: 0.5, thrown: 0.03 };

/** Tiles per second: a level's highest speed limit, and the top speed that the scale aims for, to stay under it. */
const SPEED = { cap: 500, planned: 400 };

/** What a tile or a second may stand for. Far outside this, squares of the results round to 0 or overflow. */
const UNITS = { least: 1e-9, most: 1e12 };

/** Tiles. A height, or a second's travel, under this would lose its digits when added to a position. */
const FINEST = 1e-6;

const TOO_EXTREME = 'These values are beyond what a level can hold, even as a scale model, so nothing is simulated.';

/** The level for an experiment, or a sentence that says why there can be none. */
export function buildTestLevel(experiment: Experiment): TestLevel | string {
  const { drop, launch, drag, expected } = experiment;
  const rise = Math.max(drop.height + climb(-drop.velocity, drop.gravity), expected.apex);
  const travel = travelOf(experiment);
  const needed = Math.max((rise + Math.max(launch.exit.height, -travel)) / ROOM.height, expected.range / ROOM.width);
  if (needed === 0) return 'The cube starts where it would land, so there is nothing to simulate.';

  const terminal = drag ? terminalSpeed(drag, drop.mass, drop.gravity) : Infinity;
  const entrySpeed = Math.min(Math.abs(expected.entryVelocity), Math.max(terminal, Math.abs(drop.velocity)));
  const exitSpeed =
    (Math.abs(Math.sign(expected.entryVelocity) * entrySpeed + drop.portalVelocity) * drop.efficiency * drop.pace) /
    100;
  const seconds = timeScaleFor(experiment, roundUp(needed));
  const fastest = Math.max(
    Math.max(entrySpeed, exitSpeed) / SPEED.planned,
    Math.abs(drop.portalVelocity) / LIFT_SPEED.most,
  );
  const metres = roundUp(Math.max(needed, fastest * seconds));
  if (![metres, seconds].every((unit) => unit >= UNITS.least && unit <= UNITS.most)) return TOO_EXTREME;
  const sizes = [drop.height, launch.exit.height, entrySpeed * seconds];
  if (sizes.some((size) => size > 0 && size / metres < FINEST)) return TOO_EXTREME;

  const brakingAt = (speed: number, pace = 1): number =>
    drag ? ((drag.linear * pace + drag.quadratic * speed) / drop.mass) * seconds * TICK_SECONDS : 0;
  if (brakingAt(entrySpeed) > MAX_BRAKING[Math.abs(drop.velocity) > terminal ? 'thrown' : 'steady']) {
    return 'This drag stops so light a cube faster than the simulation can follow. Add mass, or use less drag.';
  }

  const liftSpeed = Math.min(LIFT_SPEED.most, (Math.abs(drop.portalVelocity) * seconds) / metres);
  const isLifted = drop.portalVelocity !== 0;
  if (isLifted && liftSpeed < LIFT_SPEED.least) {
    return 'At this scale the entry is slower than any platform in the game, so nothing is simulated. Make it faster, or 0.';
  }
  const track = travel / metres + Math.sign(drop.portalVelocity) * OVERRUN;
  const pit = isLifted ? Math.ceil(LIFT.thickness + OVERRUN + Math.max(0, -track)) : 0;

  const facing = 45 * Math.round(experiment.angle / 45);
  const { rows, entry, exit } = layOut(
    facing,
    launch.exit.height / metres,
    rise / metres,
    expected.range / metres,
    pit,
  );
  const cube = {
    type: 'cube',
    at: [entry.x, entry.y + drop.height / metres],
    velocity: [0, (-drop.velocity * seconds) / metres],
    mass: drop.mass,
    drag: drag ? [drag.linear * seconds, drag.quadratic * metres] : [0, 0],
  };
  const [a, b] = [
    { at: [entry.x, entry.y], facing: 90, ...(isLifted && { on: 'lift' }) },
    { at: [exit.x, exit.y], facing },
  ];
  try {
    const level = loadLevel({
      format: 1,
      gravity: (drop.gravity * seconds * seconds) / metres,
      maxSpeed: SPEED.cap,
      rows,
      // A level must have a spawn, though nobody joins this one.
      elements: [
        cube,
        { type: 'pair', a, b, efficiency: drop.efficiency, pace: drop.pace },
        { type: 'spawn', at: [entry.x, entry.y + 1] },
        ...(isLifted ? [liftOf(entry, track, liftSpeed)] : []),
      ],
    });
    const landing = exit.y - launch.exit.height / metres;
    const entryStopsAt = isLifted ? (track * metres) / drop.portalVelocity : Infinity;
    const exitBraking = brakingAt(exitSpeed, drop.pace);
    return { level, metres, seconds, entry, exit, landing, entryStopsAt, facing, exitBraking };
  } catch (error) {
    if (error instanceof FileError) return TOO_EXTREME;
    throw error;
  }
}

/** Seconds for each second of the game. */
function timeScaleFor({ drop, launch, drag, expected }: Experiment, metres: number): number {
  const duration = expected.fallTime + expected.flightTime;
  if (drag === null) return clamp(1, duration / RUN.most, duration / RUN.least);
  // Drag is stepped, not solved, so it gets the shortest ticks that there is time for.
  const terminal = terminalSpeed(drag, drop.mass, drop.gravity);
  const descent = drop.height + launch.exit.height / drop.pace;
  const shortest = Math.min(duration / RUN.most, Math.sqrt((WAKING_GRAVITY * metres) / drop.gravity));
  return Math.max(shortest, (duration + descent / terminal) / LONGEST_RUN);
}

/**
 * A hall and a shaft, side by side. Their portals are level, so that the drop and the apex can be compared by eye, and
 * at opposite ends, so that their wedges keep apart. The shaft goes on for `pit` tiles below the entry.
 */
function layOut(
  facing: number,
  depth: number,
  rise: number,
  range: number,
  pit: number,
): { rows: string[]; entry: Vec; exit: Vec } {
  const level = Math.max(2 + Math.ceil(depth), 1 + pit);
  const exit = vec(1 + facing / 45, level);
  const hallEnd = Math.max(1 + LEAST_HALL.width, exit.x + Math.ceil(range) + CLEARANCE);
  const shaft = hallEnd + DIVIDER;
  const top = Math.max(1 + LEAST_HALL.height, level + Math.ceil(rise) + CLEARANCE);
  const tileAt = (x: number, y: number): string => {
    if (x >= shaft && x < shaft + SHAFT && y >= level - pit && y < top) return '.';
    if (x < 1 || x >= hallEnd || y < 1 || y >= top) return '#';
    // The exit is in the hall's wall, on a ramp two tiles wide, or on a plinth four wide.
    if (facing === 90) return x <= 4 && y < level ? '#' : '.';
    const over = x - 1 + y - level;
    if (facing === 0 || x > 2 || over > 0) return '.';
    return over === 0 ? 'b' : '#';
  };
  const rows = Array.from({ length: top + 1 }, (_, row) =>
    Array.from({ length: shaft + SHAFT + 1 }, (_, x) => tileAt(x, top - row)).join(''),
  );
  return { rows, entry: vec(shaft + SHAFT / 2, level), exit };
}
