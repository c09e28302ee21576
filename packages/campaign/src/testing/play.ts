// Plays a chamber's solution through the real simulation.

import { startState, step, TICK_RATE } from '@throughline/sim';
import { Pilot } from '../index.ts';

/** Twice as long as the longest solution takes. */
const PATIENCE_TICKS = 45 * TICK_RATE;

/**
 * Every state of a run, which ends when the chamber is solved or patience runs out. `see` makes the state that a seat
 * is shown out of the states so far, and `commands` gives those for a tick.
 */
export function play(chamber, { seats = [0, 1], see = (states) => states.at(-1), commands = () => [] } = {}) {
  const pilots = [0, 1].map((seat) => new Pilot(chamber, seat));
  const states = [startState(chamber.level, seats)];
  while (states.at(-1).solvedTick === null && states.length < PATIENCE_TICKS) {
    const inputs = pilots.map((pilot, seat) => pilot.next(see(states, seat)));
    states.push(step(chamber.level, states.at(-1), inputs, commands(states.length)));
  }
  return states;
}

/** Shows each seat its own robot as it is, and everything else as it was `ticks` ago. */
export function lateBy(ticks) {
  return (states, seat) => {
    const [now, then] = [states.at(-1), states.at(-1 - ticks) ?? states[0]];
    return {
      ...now,
      robots: now.robots.map((robot, index) => (robot.seat === seat ? robot : then.robots[index])),
      bodies: now.bodies.map((body, index) => (body.id === seat ? body : then.bodies[index])),
      statuses: then.statuses,
    };
  };
}

export const eventsOf = (states, type) => states.flatMap(({ events }) => events.filter((event) => event.type === type));
