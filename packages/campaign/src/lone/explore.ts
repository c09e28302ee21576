// A lone player that tries to finish a level by any means. It works like Go-Explore: it goes back to a kind of state
// that it has seldom seen, and tries random moves from there. It can prove that there is a way, but not that there is none.

import {
  bodyOf,
  type Input,
  inputFrom,
  type Level,
  MAX_SEATS,
  type Robot,
  type State,
  startState,
  step,
  type Vec,
} from '@throughline/sim';
import { seededRandom } from '../random.ts';
import { Archive } from './archive.ts';
import { drawMove, type MoveContext } from './moves.ts';

/** Moves made from one remembered state before another is drawn. */
const MOVES_IN_A_ROW = 4;

/** Ticks between the states that are offered to the archive within a move, so that it can branch in mid-air. */
const OFFER_TICKS = 12;

export interface SearchBudget {
  readonly seed: number;
  /** Ticks of simulation, over all tries. */
  readonly ticks: number;
}

/** A way to the exit, from the start of a level with one robot in `seat`. */
interface Route {
  readonly seat: number;
  readonly inputs: readonly Input[];
  /** Each move, with the tick and the place at which it ended. */
  readonly moves: readonly { readonly name: string; readonly tick: number; readonly at: Vec }[];
}

export interface Exploration {
  readonly route: Route | null;
  /** The ticks used: fewer than the budget if a route was found. */
  readonly ticks: number;
  readonly cells: number;
  /** Times that a body left the world, which is a fault in the simulation. */
  readonly escapes: number;
}

/** One tick of a route, linked backward so that routes share their beginnings. */
interface RouteNode {
  readonly before: RouteNode | null;
  readonly input: Input;
  /** The same object for every tick of one move. */
  readonly move: { readonly name: string };
  readonly at: Vec;
}

export function exploreAlone(level: Level, { seed, ticks: budget }: SearchBudget): Exploration {
  const random = seededRandom(seed);
  const archive = new Archive<{ state: State; node: RouteNode | null }>(level, random);
  for (let seat = 0; seat < MAX_SEATS; seat++) archive.offer({ state: startState(level, [seat]), node: null });

  let [ticks, escapes] = [0, 0];
  while (ticks < budget) {
    let { state, node } = archive.draw();
    const context: MoveContext = { level, random, state };
    const { seat } = state.robots[0] as Robot;
    for (let count = 0; count < MOVES_IN_A_ROW; count++) {
      const { intents, ...move } = drawMove(context);
      for (const intent of intents) {
        const input = inputFrom(intent, node?.input.aim ?? 0);
        state = step(level, state, Array(seat + 1).fill(input));
        context.state = state;
        node = { before: node, input, move, at: bodyOf(state, seat).position };
        ticks += 1;
        escapes += state.events.filter(({ type }) => type === 'escape').length;
        if (state.solvedTick !== null) return { route: routeOf(seat, node), ticks, cells: archive.size, escapes };
        if (state.tick % OFFER_TICKS === 0) archive.offer({ state, node });
      }
      archive.offer({ state, node });
    }
  }
  return { route: null, ticks, cells: archive.size, escapes };
}

function routeOf(seat: number, last: RouteNode): Route {
  const nodes: RouteNode[] = [];
  for (let node: RouteNode | null = last; node !== null; node = node.before) nodes.push(node);
  nodes.reverse();
  return {
    seat,
    inputs: nodes.map(({ input }) => input),
    moves: nodes.flatMap(({ move, at }, index) =>
      move === nodes[index + 1]?.move ? [] : { name: move.name, tick: index + 1, at },
    ),
  };
}
