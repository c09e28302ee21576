// The histories that the search has played. They form a tree, in which each waypoint leads back to the start.

import {
  type Body,
  BUTTON,
  bodyOf,
  cross,
  distance,
  dot,
  type ElementStatus,
  type GameEvent,
  heightOver,
  IDLE,
  type Input,
  isOver,
  type Level,
  lineOf,
  type Robot,
  type ShotContext,
  type State,
  step,
  sub,
  unit,
} from '@throughline/sim';
import { radiusOf, upOf } from '../view.ts';
import type { Sight } from './sight.ts';
import { shotContextOf, type TargetSet } from './targets.ts';

/** A waypoint is made once a body has moved this many metres at scale 1, within these bounds in ticks. */
const WAYPOINT = { metres: 1, leastTicks: 2, mostTicks: 15 };

/** The inputs of one tick, by seat. */
export type TickInputs = readonly (Input | null)[];

/** What the search knows about one robot at a waypoint. */
interface Track {
  /** The targets that it can shoot from here. */
  readonly sight: TargetSet;
  /**
   * The targets that have been in its sight since it last needed its pair. A portal does nothing until it is used, so the
   * search need not choose one as it passes: it can go back and fire it once it knows what for.
   */
  readonly seen: TargetSet;
  /** Whether it is in the air for some reason other than a jump or a fall. */
  readonly isFlung: boolean;
  /** Set where a flight is worth steering in other ways: as it begins, and at its top. */
  readonly turn: 'edge' | 'flung' | 'top' | null;
}

export interface Waypoint {
  readonly before: Waypoint | null;
  /** The ticks that lead here from the waypoint before. */
  readonly inputs: readonly TickInputs[];
  readonly state: State;
  /** One for each robot, in the order of `state.robots`. */
  readonly tracks: readonly Track[];
  /** The tick at which a switch last came on. */
  readonly switchedTick: number;
  /** Names the last pair that the search chose on the way here. */
  readonly pair: string | null;
}

interface Viewer {
  readonly level: Level;
  readonly sight: Sight;
}

export function firstWaypoint({ level, sight }: Viewer, state: State): Waypoint {
  const tracks = state.robots.map(({ seat }) => {
    const view = sight.from(shotContextOf(level, state), bodyOf(state, seat));
    return { sight: view, seen: view, isFlung: false, turn: null };
  });
  return { before: null, inputs: [], state, tracks, switchedTick: state.tick, pair: null };
}

/** Every tick's inputs from one waypoint, or from the start, to a later one. */
export function inputsBetween(first: Waypoint | null, last: Waypoint): TickInputs[] {
  const parts: (readonly TickInputs[])[] = [];
  for (let at: Waypoint | null = last; at !== null && at !== first; at = at.before) parts.push(at.inputs);
  return parts.reverse().flat();
}

export const lastInputAt = ({ inputs }: Waypoint, seat: number): Input => inputs.at(-1)?.[seat] ?? IDLE;

/** Plays on from a waypoint, and leaves new ones as it goes. */
export class Branch {
  state: State;
  last: Waypoint;
  private readonly level: Level;
  private readonly sight: Sight;
  private inputs: TickInputs[] = [];
  private events: GameEvent[] = [];
  private turns: Track['turn'][] = [];
  private latest: TickInputs;
  private readonly pair: string | null;

  constructor({ level, sight }: Viewer, from: Waypoint, pair = from.pair) {
    this.pair = pair;
    this.level = level;
    this.sight = sight;
    this.last = from;
    this.state = from.state;
    this.latest = from.inputs.at(-1) ?? [];
  }

  lastInput(seat: number): Input {
    return this.latest[seat] ?? IDLE;
  }

  /** Plays one tick, and returns the waypoint that it ends at, if it makes one. A robot with no input stands still. */
  play(given: TickInputs): Waypoint | null {
    const previous = this.state;
    const inputs: (Input | null)[] = Array(1 + (previous.robots.at(-1) as Robot).seat).fill(null);
    for (const { seat } of previous.robots) {
      const { aim, held } = this.lastInput(seat);
      inputs[seat] = given[seat] ?? { ...IDLE, aim, held };
    }
    this.state = step(this.level, previous, inputs);
    this.latest = inputs;
    this.inputs.push(inputs);
    this.events.push(...this.state.events);
    this.turns = this.state.robots.map((robot, index) => this.turnOf(previous, robot, index));
    return this.isDue() ? this.mark() : null;
  }

  /** Makes a waypoint here, unless there is one. */
  mark(): Waypoint | null {
    const { state, last, events } = this;
    if (state === last.state) return null;
    const context = shotContextOf(this.level, state);
    const tracks = state.robots.map((robot, index): Track => {
      const [before, turn] = [last.tracks[index] as Track, this.turns[index] ?? null];
      const sight = this.sight.from(context, bodyOf(state, robot.seat));
      // A pair that the robot closes itself is no loss: an earlier shot can close it then instead.
      const closes = this.inputs.some((inputs) => (inputs[robot.seat]?.pressed ?? 0) & BUTTON.close);
      const isUsed =
        meetsFizzler(context, bodyOf(last.state, robot.seat), bodyOf(state, robot.seat)) ||
        carriesBeam(context, robot.seat) ||
        events.some((event) => endsChoice(event, robot.seat, closes));
      const seen = isUsed ? sight : before.seen | sight;
      return { sight, seen, turn, isFlung: robot.footing === null && (before.isFlung || turn === 'flung') };
    });
    const hasSwitched = events.some((event) => event.type === 'switch' && event.on);
    const switchedTick = hasSwitched ? state.tick : last.switchedTick;
    this.last = { before: last, inputs: this.inputs, state, tracks, switchedTick, pair: this.pair };
    [this.inputs, this.events] = [[], []];
    return this.last;
  }

  private turnOf(previous: State, robot: Robot, index: number): Track['turn'] {
    if (robot.footing !== null) return null;
    const [body, before] = [bodyOf(this.state, robot.seat), previous.robots[index] as Robot];
    const isThrown = (event: GameEvent): boolean =>
      (event.type === 'crossing' || event.type === 'launch' || event.type === 'bounce') && event.body === body.id;
    if (this.state.events.some(isThrown) || (robot.flight === 'flung' && before.flight !== 'flung')) return 'flung';
    if (before.footing !== null && robot.flight === 'stepped') return 'edge';
    const rise = (one: Body): number => dot(one.velocity, upOf(body));
    const isAtTop = rise(body) <= 0 && rise(bodyOf(previous, body.id)) > 0;
    return isAtTop && this.last.tracks[index]?.isFlung ? 'top' : null;
  }

  private isDue(): boolean {
    const { state, last, inputs } = this;
    if (inputs.length >= WAYPOINT.mostTicks || this.turns.some((turn) => turn !== null)) return true;
    if (state.events.some(({ type }) => type !== 'shot' && type !== 'jump')) return true;
    const hasMoved = (body: Body, index: number): boolean =>
      distance(body.position, (last.state.bodies[index] ?? body).position) > WAYPOINT.metres * body.scale;
    return inputs.length >= WAYPOINT.leastTicks && state.bodies.some(hasMoved);
  }
}

/** Whether an event uses a robot's pair or takes it away, so that no shot before it can serve for anything after. */
function endsChoice(event: GameEvent, seat: number, closes: boolean): boolean {
  if (event.type === 'crossing') return event.portal >> 1 === seat;
  return (
    (event.type === 'loss' || event.type === 'equip' || (event.type === 'clear' && !closes)) && event.body === seat
  );
}

/** A fizzler closes a pair, but there is no event when there is no pair to close. */
function meetsFizzler({ level, statuses }: ShotContext, before: Body, now: Body): boolean {
  return level.file.elements.some((element, index) => {
    if (element.type !== 'fizzler' || !(statuses[index] as ElementStatus<'fizzler'>).on) return false;
    const { from, to } = lineOf(element);
    const [along, radius] = [unit(sub(to, from)), radiusOf(now)];
    const [start, end] = [cross(along, sub(before.position, from)), cross(along, sub(now.position, from))];
    const isAlongside =
      Math.abs(dot(along, sub(now.position, from)) - element.length / 2) < element.length / 2 + radius;
    return isAlongside && (Math.abs(end) < radius || (start * end < 0 && before.crossings === now.crossings));
  });
}

export function carriesBeam({ portals, statuses }: ShotContext, seat: number): boolean {
  const own = portals.filter(({ owner, link }) => owner === seat && link !== null);
  return (
    own.length > 0 &&
    statuses.some(
      (status) =>
        status !== null &&
        'legs' in status &&
        status.legs.some(({ to }) => own.some((end) => Math.abs(heightOver(end, to)) < 1e-3 && isOver(end, to))),
    )
  );
}
