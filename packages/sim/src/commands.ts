import { wake } from './bodies/body.ts';
import { toVec } from './level/fields.ts';
import type { Level } from './level/level.ts';
import type { Vec } from './maths/vec.ts';
import { newRobot, robotBody } from './player/robot.ts';
import { emptyState, type State } from './state.ts';
import { robotAt } from './world.ts';

/** A change to the game that no robot makes. Commands travel with the inputs, so everyone applies them on one tick. */
export type Command = { readonly type: 'join' | 'leave'; readonly seat: number } | { readonly type: 'restart' };

/** A chamber at its start, with a robot in each of `seats`. */
export function startState(level: Level, seats: readonly number[], tick = 0): State {
  const state = emptyState(level, tick);
  for (const seat of seats) join(level, state, seat);
  return state;
}

export function obey(level: Level, state: State, command: Command): void {
  if (command.type === 'restart') {
    const seats = state.robots.map(({ seat }) => seat);
    Object.assign(state, startState(level, seats, state.tick), { events: [{ type: 'restart' }] });
  } else if (command.type === 'join') {
    join(level, state, command.seat);
  } else {
    state.robots = state.robots.filter(({ seat }) => seat !== command.seat);
    state.bodies = state.bodies.filter(({ id }) => id !== command.seat);
    state.bodies.forEach(wake);
  }
}

function join(level: Level, state: State, seat: number): void {
  if (robotAt(state, seat)) return;
  const spawns = level.file.elements.flatMap((element) => (element.type === 'spawn' ? toVec(element.at) : []));
  const body = robotBody(seat, spawns[seat % spawns.length] as Vec);
  state.robots = [...state.robots, newRobot(seat)].sort((a, b) => a.seat - b.seat);
  state.bodies = [...state.bodies, body].sort((a, b) => a.id - b.id);
}
