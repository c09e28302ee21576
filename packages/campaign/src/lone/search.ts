// A best-first search over moves, each of which is played through the real `step`. It has two sorts of task: to make
// the next move from a place, and to send something through a pair.

import { bodyOf, distance, type Level, type Robot, type State } from '@throughline/sim';
import { Agenda, MOVE_TICKS } from './agenda.ts';
import { type AirMove, movesInAir } from './air-moves.ts';
import { type SearchContext, searchContextOf } from './context.ts';
import { Coverage, type Prospects } from './coverage.ts';
import { squareOf } from './floors.ts';
import { improvise } from './improvise.ts';
import { movesOnFoot } from './moves.ts';
import { Novelty, Tally } from './novelty.ts';
import { openingsAt } from './openings.ts';
import { Passages } from './passages.ts';
import { type Move, Player } from './player.ts';
import { tidily } from './shots.ts';
import { formOf, isSkidding, type Situation, situationOf } from './situation.ts';
import { shotContextOf, type TargetSet } from './targets.ts';
import { Branch, firstWaypoint, type TickInputs, type Waypoint } from './timeline.ts';

/** How many times the ticks count that a node spends on planned moves, on random ones, and on random ones in the air. */
const WEIGHTS = { planned: 0.25, random: 4, randomInAir: 24 };

/** Ticks that a node is charged before it flies to where something has already flown. */
const REPEAT_TICKS = 8 * MOVE_TICKS;

/**
 * Something may block a floor that the search takes for one place. So a move that ends in a known situation, but in
 * another square of this many metres, gets a node of its own at this many times the cost.
 */
const ARRIVAL = { metres: 4, cost: 8 };

/** Steering is forecast only roughly, so this many more flights go for a floor for as long as none has got there. */
const SECOND_OPINIONS = 4;

/** Ticks of effort for looking at a waypoint. */
const WAYPOINT_TICKS = 1;

/** m/s. A flight whose velocity changes by less between two waypoints is being carried by a wind. */
const STEADY = 0.3;

interface Plan {
  readonly seat: number;
  readonly move: Move;
  /** Whether it is expected to end as an earlier one did. */
  readonly isRepeat: boolean;
}

/** A waypoint from which moves are made. */
interface Node {
  readonly at: Waypoint;
  readonly situation: Situation;
  readonly prospects: Prospects;
  readonly cost: number;
  isSuperseded: boolean;
  spent: number;
  /** All of its planned moves, and those that are still to be made. They are worked out when it first has a turn. */
  plans?: { readonly all: readonly Plan[]; readonly left: Plan[] };
}

/** The nodes in one situation. */
interface Cell {
  readonly cost: number;
  nodes: Node[];
}

interface Attempt {
  readonly seat: number;
  /** That of the situation that it starts in. */
  readonly cost: number;
  readonly isRetry: boolean;
  /** If this is given, the move stops at any other place in the same setting that has moves of its own. */
  readonly home?: Situation;
  /** Names the pair that the move makes. */
  readonly pair?: string;
}

export interface SearchHooks {
  /** Whether a state is what the search is for. */
  isGoal(state: State): boolean;
  /** Called at the first waypoint in each situation. */
  onNew?(at: Waypoint): void;
}

export class Search {
  found: Waypoint | null = null;
  /** Times that a body left the world, which is a fault in the simulation. */
  escapes = 0;
  private readonly context: SearchContext;
  private readonly hooks: SearchHooks;
  private readonly agenda: Agenda;
  private readonly passages: Passages;
  private readonly novelty = new Novelty();
  private readonly coverage = new Coverage();
  private readonly tally = new Tally();
  /** Each robot's places, with their settings. */
  private readonly reached = new Set<string>();
  private readonly cells = new Map<string, Cell>();
  /** The cost of the latest situation on the branch that is being played. */
  private cost = 1;

  constructor(level: Level, seed: number, hooks: SearchHooks) {
    this.context = searchContextOf(level, seed);
    this.hooks = hooks;
    this.agenda = new Agenda(this.context.random);
    this.passages = new Passages(
      this.context,
      this.agenda,
      (from, move, attempt) => void this.play(from, move, attempt),
    );
  }

  /** Ticks of effort so far. */
  get spent(): number {
    return Math.round(this.context.effort.spent);
  }

  /** Searches from a state, and from all that `inputs` lead through. */
  startFrom(state: State, inputs: readonly TickInputs[] = []): void {
    const { seat } = state.robots[0] as Robot;
    const begin: Move = function* (me) {
      yield* inputs;
      // A robot has no footing until its first step.
      for (let tick = 0; tick < 2 || (tick < 2 * MOVE_TICKS && me.robot.footing === null); tick++) yield {};
    };
    this.play(firstWaypoint(this.context, state), begin, { seat, cost: 1, isRetry: false });
  }

  /** Works until it has found its goal, has spent `ticks` in all, or has nothing left to try. */
  runUntil(ticks: number): void {
    while (this.found === null && this.spent < ticks && this.agenda.runNext()) this.context.effort.spend(1);
  }

  /** Returns the move's correction, if it has one. */
  private play(from: Waypoint, move: Move, { seat, cost, isRetry, home, pair }: Attempt): Move | undefined {
    const branch = new Branch(this.context, from, pair);
    const me = new Player(this.context, branch, seat, isRetry);
    this.cost = cost;
    for (const inputs of me.acting(move(me))) {
      const waypoint = branch.play(inputs);
      this.context.effort.spend(1);
      this.escapes += branch.state.events.filter(({ type }) => type === 'escape').length;
      if (this.hooks.isGoal(branch.state)) {
        this.found ??= branch.mark() ?? branch.last;
        return undefined;
      }
      const known = waypoint && this.visit(waypoint, false);
      if (known && known.setting === home?.setting && known.place !== home.place) return undefined;
    }
    branch.mark();
    if (branch.last !== from) this.visit(branch.last, true);
    return me.correction;
  }

  /** Takes up whatever is new at a waypoint. Returns its situation if the robots stand there, and nothing is new. */
  private visit(at: Waypoint, isLast: boolean): Situation | null {
    const { level, floors, findSpot, effort } = this.context;
    const { state, tracks, switchedTick } = at;
    effort.spend(WAYPOINT_TICKS);
    const shotContext = shotContextOf(level, state);
    const situation = situationOf(level, floors, at);
    const targets = state.robots.map(({ seat }, index) =>
      shotContext.portals
        .filter(({ owner }) => owner === seat)
        .reduce((set, end) => set | (findSpot(shotContext, end.at)?.target.bit ?? 0n), tracks[index]?.seen ?? 0n),
    );
    const prospects = { targets, age: situation.isRace ? state.tick - switchedTick : 0 };
    const hasChoice = ({ footing, flight, seat }: Robot, index: number): boolean =>
      footing !== null || Boolean(tracks[index]?.turn) || (flight === 'flung' && (isLast || isInWind(at, seat)));
    const isNode = state.robots.every(hasChoice) || (isLast && this.cells.size === 0);
    const isKnown = isNode && !this.addNode(at, situation, prospects, isLast);
    for (const opening of openingsAt(shotContext, findSpot, at)) {
      this.passages.offer(opening, situation.setting, prospects, this.cost);
    }
    return isKnown && !situation.isRace && !situation.isInAir && !state.bodies.some(isSkidding) ? situation : null;
  }

  /** Returns whether the waypoint had anything to add. */
  private addNode(at: Waypoint, situation: Situation, prospects: Prospects, isLast: boolean): boolean {
    const key = `${situation.place}|${situation.setting}|${situation.detail}`;
    const cell = this.cells.get(key) ?? this.addCell(key, at, situation);
    this.cost = cell.cost;
    const squares = at.state.robots.map(({ seat }) => squareOf(bodyOf(at.state, seat).position, ARRIVAL.metres));
    const isElsewhere = (isLast || cell.nodes.length === 0) && this.tally.add(`${key} ${squares}`) === 1;
    const node = { at, situation, prospects, cost: cell.cost, isSuperseded: false, spent: 0 };
    if (this.coverage.add(key, prospects) === null) {
      if (isElsewhere) this.schedule({ ...node, cost: cell.cost * ARRIVAL.cost });
      return false;
    }
    const isWithin = (set: TargetSet, index: number): boolean => (set & ~(prospects.targets[index] ?? 0n)) === 0n;
    for (const older of cell.nodes) {
      older.isSuperseded = older.prospects.age >= prospects.age && older.prospects.targets.every(isWithin);
    }
    cell.nodes = [...cell.nodes.filter(({ isSuperseded }) => !isSuperseded), node];
    this.schedule(node);
    return true;
  }

  private addCell(key: string, at: Waypoint, situation: Situation): Cell {
    const { cost, isFirst } = this.novelty.costOf(situation);
    const cell = { cost, nodes: [] };
    this.cells.set(key, cell);
    this.hooks.onNew?.(at);
    for (const place of situation.places) this.reached.add(`${place} ${situation.setting}`);
    if (isFirst && at.pair !== null) this.passages.credit(at.pair);
    return cell;
  }

  private schedule(node: Node): void {
    const isRepeat = node.plans?.left[0]?.isRepeat;
    this.agenda.add(node.cost * (MOVE_TICKS + node.spent + (isRepeat ? REPEAT_TICKS : 0)), () => {
      if (node.isSuperseded) return;
      if (node.plans) this.makeMove(node, node.plans.all, node.plans.left);
      else node.plans = this.plansAt(node);
      this.schedule(node);
    });
  }

  private makeMove(node: Node, all: readonly Plan[], left: Plan[]): void {
    const { at, cost, situation } = node;
    const [plan, before] = [left.shift(), this.spent];
    const { seat } = plan ?? (this.context.random.pick(all) as Plan);
    const own = all.flatMap((one) => (one.seat === seat ? one.move : []));
    const move = tidily(plan?.move ?? ((me) => improvise(me, own)), at);
    const correction = this.play(
      at,
      move,
      plan ? { seat, cost, isRetry: false, home: situation } : { seat, cost, isRetry: true },
    );
    if (correction) left.unshift({ seat, move: correction, isRepeat: false });
    const ticks = this.spent - before;
    if (plan) node.spent += ticks * WEIGHTS.planned;
    else node.spent += (ticks + MOVE_TICKS) * (situation.isInAir ? WEIGHTS.randomInAir : WEIGHTS.random);
  }

  private plansAt(node: Node): NonNullable<Node['plans']> {
    const branch = new Branch(this.context, node.at);
    const players = node.at.state.robots.map(({ seat }) => new Player(this.context, branch, seat, false));
    const flier = players.find(({ robot }) => robot.footing === null);
    // The robots take turns, and what would only repeat an earlier flight comes last.
    const all = (flier ? [flier] : players)
      .flatMap((me) => this.plansOf(me, node).map((plan, turn) => ({ ...plan, turn })))
      .sort((a, b) => Number(a.isRepeat) - Number(b.isRepeat) || a.turn - b.turn);
    return { all, left: [...all] };
  }

  private plansOf(me: Player, { at, situation: { setting }, prospects }: Node): Plan[] {
    const { seat, robot, body } = me;
    const flights =
      robot.footing === null || isSkidding(body) ? movesInAir(me, !robot.footing && isInWind(at, seat)) : [];
    const isRepeat = ({ outcome, floor }: AirMove): boolean => {
      if (this.coverage.add(`${outcome} ${setting}`, prospects) !== null) return false;
      const place = `${floor} ${formOf(body)} ${setting}`;
      return floor === undefined || this.reached.has(place) || this.tally.add(place) > SECOND_OPINIONS;
    };
    return [
      ...flights.map((flight) => ({ seat, move: flight.move, isRepeat: isRepeat(flight) })),
      ...(robot.footing ? movesOnFoot(me) : []).map((move) => ({ seat, move, isRepeat: false })),
    ];
  }
}

/** A robot that a wind carries has no top to its flight, and can leave it anywhere. */
function isInWind({ state, before }: Waypoint, seat: number): boolean {
  return before !== null && distance(bodyOf(state, seat).velocity, bodyOf(before.state, seat).velocity) < STEADY;
}
