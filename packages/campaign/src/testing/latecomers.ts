import { existsSync } from 'node:fs';
import { IDLE, MAX_SEATS, step, TICK_RATE } from '@throughline/sim';
import { Pilot } from '../pilot.ts';
import { after, all, area, falls, holdKeys, isIn, isStanding } from '../script.ts';
import { fileOf } from './files.ts';
import { play } from './play.ts';

/** A stage is stuck when it has lasted this long. */
const STAGE_TICKS = 40 * TICK_RATE;

const JOINS = [2, 3].map((seat) => ({ type: 'join', seat }));

export const standsFalling = (way) => all(falls('me', way), isStanding('me'));
export const standsIn = (...box) => all(isIn('me', area(...box)), isStanding('me'));

/** Keeps walking for three seconds, and so closes up on whoever is ahead. */
export const queue = (way) => holdKeys(way, after(180));

/** A stage for each of the seats in turn, by one route. */
export const inTurn = (seats, ...route) => seats.map((seat) => ({ [seat]: route }));

/** The default export of ID.latecomers.ts. */
export async function stagesFor({ id }) {
  const file = fileOf(id, '.latecomers.ts');
  return existsSync(file) ? (await import(file.href)).default : [];
}

/**
 * Plays a chamber's solution until a tick before it is solved, seats two more robots, and plays on in stages. A stage gives
 * goals to some seats while the rest stand still. Returns what went wrong, or null if all four got out.
 */
export function latecomersFailure(chamber, stages) {
  const { id, level } = chamber;
  let state = step(level, play(chamber).at(-2), [], JOINS);
  const where = () => state.bodies.filter(({ id }) => id < MAX_SEATS).map(placeOf);
  const isSolved = () => state.solvedTick !== null;
  if (isSolved()) return 'it was solved without the newcomers';
  for (const [index, solution] of stages.entries()) {
    const pilots = Array.from(
      { length: MAX_SEATS },
      (_, seat) => solution[seat] && new Pilot({ id, level, solution }, seat),
    );
    const deadline = state.tick + STAGE_TICKS;
    while (!isSolved() && pilots.some((pilot) => pilot?.goal)) {
      if (state.tick > deadline)
        return `stage ${index + 1} is stuck at ${pilots.flatMap((pilot) => pilot?.goal?.label ?? [])}: ${where()}`;
      state = step(
        level,
        state,
        pilots.map((pilot) => pilot?.next(state) ?? IDLE),
      );
    }
  }
  return isSolved() ? null : `every goal is met, but the exit still waits: ${where()}`;
}

const placeOf = ({ id, position: { x, y } }) => ` seat ${id} is at (${x.toFixed(1)}, ${y.toFixed(1)})`;
