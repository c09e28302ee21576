import { type Command, type GameEvent, type State, startState, step, TICK_RATE } from '@throughline/sim';
import { type Chamber, seatsOf } from './chamber.ts';
import { Pilot } from './pilot.ts';

/** A solution is stuck when this many ticks pass and neither seat meets a goal. */
const STUCK_TICKS = 20 * TICK_RATE;

interface PlayOptions {
  /** The seats that start with a robot. */
  readonly seats?: readonly number[];
  /** Replaces the state that a seat's pilot is given, as when a test simulates lag. */
  see?(state: State, seat: number): State;
  commands?(tick: number): readonly Command[];
  /** Called with every state, including the first. */
  watch?(state: State, pilots: readonly Pilot[]): void;
}

export interface Run {
  /** The last state. */
  readonly state: State;
  readonly events: readonly GameEvent[];
  /** A sentence for each seat, if the chamber was not solved. */
  readonly stuck: readonly string[];
}

/** Plays a chamber's solution through the real simulation, until it is solved or stuck. */
export function playSolution(
  chamber: Chamber,
  { seats = seatsOf(chamber), see, commands, watch }: PlayOptions = {},
): Run {
  const pilots = seatsOf(chamber).map((seat) => new Pilot(chamber, seat));
  const events: GameEvent[] = [];
  let state = startState(chamber.level, seats);
  let progress = { goals: 0, tick: 0 };
  watch?.(state, pilots);
  while (state.solvedTick === null && state.tick < progress.tick + STUCK_TICKS) {
    const inputs = pilots.map((pilot, seat) => pilot.next(see?.(state, seat) ?? state));
    state = step(chamber.level, state, inputs, commands?.(state.tick + 1));
    events.push(...state.events);
    watch?.(state, pilots);
    const goals = pilots.reduce((sum, { goalsMet }) => sum + goalsMet, 0);
    if (goals !== progress.goals) progress = { goals, tick: state.tick };
  }
  const stuck = pilots.map(({ goal, goalsMet }, seat) =>
    goal ? `seat ${seat} is stuck at goal ${goalsMet + 1}, ${goal.label}` : `seat ${seat} has met all of its goals`,
  );
  return { state, events, stuck: state.solvedTick === null ? stuck : [] };
}
