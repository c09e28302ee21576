import * as z from 'zod';
import { kindOf } from './elements/registry.ts';
import { MAX_SEATS } from './limits.ts';
import { type Body, copyBody, copyBodyDef, wake } from './model/body.ts';
import type { Level } from './model/level.ts';
import { newRobot, robotBody } from './model/robot.ts';
import { addBody, robotAt, type State } from './model/state.ts';
import { homeOf } from './player/home.ts';

export const commandSchema = z.union([
  // `away` leaves a robot standing without its player, until the next `join` for its seat.
  z.strictObject({ type: z.enum(['join', 'away', 'leave']), seat: z.int().min(0).lt(MAX_SEATS) }),
  z.strictObject({ type: z.literal('restart') }),
]);

/** A change to the game that no robot makes. Commands travel with the inputs, so everyone applies them on one tick. */
export type Command = Readonly<z.output<typeof commandSchema>>;

/** A chamber at its start, with a robot in each of `seats`. */
export function startState(level: Level, seats: readonly number[], tick = 0): State {
  const state = emptyState(level, tick);
  for (const seat of seats) join(level, state, seat);
  return state;
}

/** A chamber at its start, with the same players as `previous`. Those who were away still are. */
export function startOver(level: Level, previous: State): State {
  const state = emptyState(level, previous.tick);
  for (const { seat, isAway } of previous.robots) {
    join(level, state, seat);
    setAway(state, seat, isAway);
  }
  return state;
}

export function applyCommand(level: Level, state: State, command: Command): void {
  if (command.type === 'restart') {
    Object.assign(state, startOver(level, state), { events: [{ type: 'restart' }] });
  } else if (command.type === 'join') {
    join(level, state, command.seat);
    setAway(state, command.seat, false);
  } else if (command.type === 'away') {
    setAway(state, command.seat, true);
  } else {
    state.robots = state.robots.filter(({ seat }) => seat !== command.seat);
    state.bodies = state.bodies.filter(({ id }) => id !== command.seat);
    state.bodies.forEach(wake);
    for (const element of level.file.elements) kindOf(element).releaseSeat?.(command.seat, level, state);
  }
}

function setAway(state: State, seat: number, isAway: boolean): void {
  const robot = robotAt(state, seat);
  if (robot) Object.assign(robot, { isAway, tether: null });
}

function join(level: Level, state: State, seat: number): void {
  if (robotAt(state, seat)) return;
  const robot = newRobot(seat);
  state.robots = [...state.robots, robot].sort((a, b) => a.seat - b.seat);
  addBody(state, robotBody(seat, homeOf(level, robot, kindOf)));
}

/** A chamber with nobody in it. */
function emptyState(level: Level, tick: number): State {
  const { elements } = level.file;
  const jointed = new Set(level.joints.flatMap(({ anchors }) => anchors.map(({ body }) => body)));
  const markJointed = (body: Body): Body => copyBody({ ...body, build: copyBodyDef(body.build, jointed.has(body.id)) });
  return {
    tick,
    startTick: tick,
    solvedTick: null,
    shots: 0,
    robots: [],
    bodies: elements.flatMap((element, index) => kindOf(element).body?.(element, index) ?? []).map(markJointed),
    statuses: elements.map((element) => kindOf(element).begin?.(element, level) ?? kindOf(element).start),
    tweaks: null,
    spawned: 0,
    paintedTick: null,
    events: [],
  };
}
