// Runs a test level with the game's `step`, and reads the results from its events and states. Nothing here looks at what
// the model expects.

import { type Figure, kineticEnergy } from '@throughline/fling';
import {
  addTimes,
  type Body,
  type GameEvent,
  inertialMassOf,
  isAsleep,
  type State,
  startState,
  step,
  TICK_RATE,
  TICK_SECONDS,
  vec,
} from '@throughline/sim';
import { measureFlight } from './flight.ts';
import type { Experiment } from './prediction.ts';
import { LONGEST_RUN, MAX_BRAKING, type TestLevel } from './test-level.ts';
import { type Sample, sampleOf } from './track.ts';

export interface Trial {
  readonly experiment: Experiment;
  readonly testLevel: TestLevel;
  /** By tick. */
  readonly states: readonly State[];
  /** The cube at each tick, on both sides of the crossing, and where the run ends. */
  readonly track: readonly Sample[];
  readonly measured: Partial<Record<Figure, number>>;
  /** Why some figures were not measured. */
  readonly shortfall: string | null;
}

type Crossing = Extract<GameEvent, { type: 'crossing' }>;

/** A guard against a run that never ends: twice the longest that a test level is built for. */
const MAX_TICKS = 2 * LONGEST_RUN * TICK_RATE;

/** Ticks of gravity that the exit speed must be worth. The game settles a cube in the portals at one. */
const LEAST_EXIT_TICKS = 2;

const TOO_SLOW = 'is so slow at this scale that the game brings it to rest';

const cubeIn = (state: State): Body => state.bodies[0] as Body;

/** Yields after every tick, so that the caller can keep the page alive. */
export function* runTrial(experiment: Experiment, testLevel: TestLevel): Generator<void, Trial> {
  let state = startState(testLevel.level, []);
  const states = [state];
  const advance = (): Body => {
    state = step(testLevel.level, state, []);
    states.push(state);
    return cubeIn(state);
  };
  const canGoOn = (): boolean => !isAsleep(cubeIn(state)) && state.tick < MAX_TICKS;

  const track: Sample[] = [];
  let crossing: Crossing | undefined;
  while (crossing === undefined && canGoOn()) {
    track.push(sampleOf(testLevel, state.tick, cubeIn(state)));
    advance();
    crossing = state.events.find((event) => event.type === 'crossing');
    yield;
  }
  if (crossing === undefined) {
    const shortfall = `The cube ${TOO_SLOW} before it gets through, so nothing is measured.`;
    return { experiment, testLevel, states, track, measured: {}, shortfall };
  }

  const time = crossing.time * testLevel.seconds;
  if (time > testLevel.entryStopsAt) {
    const shortfall = 'Drag keeps the cube from catching up with the entry in this room, so nothing is measured.';
    return { experiment, testLevel, states, track, measured: {}, shortfall };
  }
  const toSpeed = testLevel.metres / testLevel.seconds;
  const [entrySpeed, exitVelocity] = [crossing.entrySpeed * toSpeed, crossing.exitSpeed * toSpeed];
  const entryVelocity = isRising(testLevel, states.at(-2) as State, crossing) ? -entrySpeed : entrySpeed;
  const entryEnergy = kineticEnergy(inertialMassOf(cubeIn(states[0] as State)), entryVelocity);
  const exitEnergy = kineticEnergy(inertialMassOf(cubeIn(state)), exitVelocity);
  const fall = { fallTime: time, entryVelocity, exitVelocity, entryEnergy, exitEnergy };
  track.push(
    {
      time,
      at: addTimes(testLevel.entry, vec(0, experiment.drop.portalVelocity), time / testLevel.metres),
      speed: entrySpeed,
      isThrough: false,
    },
    { time, at: testLevel.exit, speed: exitVelocity, isThrough: true },
  );
  const obstacle = obstacleToFlight(experiment, testLevel, crossing);
  if (obstacle !== null) return { experiment, testLevel, states, track, measured: fall, shortfall: obstacle };

  const firstTick = state.tick;
  const free: Body[] = [];
  for (let cube = cubeIn(state); cube.crossings === 1 && cube.contacts.length === 0 && canGoOn(); cube = advance()) {
    free.push(cube);
    if (cube.position.y < testLevel.landing && free.length > 1) break;
    yield;
  }
  const { apex, landing } = measureFlight(testLevel, firstTick, free);
  const flown = free.map((cube, index) => sampleOf(testLevel, firstTick + index, cube));
  const measured = {
    ...fall,
    ...(apex !== null && { apex }),
    ...(landing && { range: (landing.at.x - testLevel.exit.x) * testLevel.metres, flightTime: landing.time - time }),
  };
  const end = landing ? [...flown.filter((sample) => sample.time < landing.time), landing] : flown;
  const interruption = interruptionOf(cubeIn(state));
  const shortfall = landing
    ? null
    : `The cube ${interruption} before it is down, so the rest of the arc is not measured.`;
  return { experiment, testLevel, states, track: [...track, ...end], measured, shortfall };
}

/** Whether the cube was still on its way up as it crossed. `before` is the last state before that. */
function isRising({ level }: TestLevel, before: State, { time }: Crossing): boolean {
  return cubeIn(before).velocity.y > level.file.gravity * (time - before.tick * TICK_SECONDS);
}

function interruptionOf(cube: Body): string {
  if (cube.crossings > 1) return 'falls back into the exit';
  return cube.contacts.length > 0 ? "clips the exit's rim or ledge" : TOO_SLOW;
}

function obstacleToFlight(
  { angle, drop: { pace } }: Experiment,
  testLevel: TestLevel,
  { exitSpeed }: Crossing,
): string | null {
  if (testLevel.facing !== angle) {
    return `The game's portals face multiples of 45°, so the arc at ${angle}° is predicted but not simulated.`;
  }
  if (testLevel.facing === 0 && testLevel.landing === testLevel.exit.y) {
    return 'A level exit at the landing level has no arc. Raise the exit height.';
  }
  // The game settles a cube by its own ticks, and the flight is measured in the level's. The longer of the two counts.
  if (exitSpeed < LEAST_EXIT_TICKS * testLevel.level.file.gravity * pace * Math.max(1, pace) * TICK_SECONDS) {
    return 'The cube leaves too slowly to get clear of the exit, so there is no arc to measure.';
  }
  if (testLevel.exitBraking > MAX_BRAKING.thrown) {
    return 'This drag ends the flight within a few steps, which is too few to measure the arc.';
  }
  return null;
}
