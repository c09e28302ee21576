// Chooses the pairs to try. Each opening can lead to any target that has been seen, which is far too many to play, so
// they are ranked by how new the closed form says that their outcomes are.

import { type Body, bodyOf, dot, type End, facingVector, gunOf, type Robot, robotAt, sub } from '@throughline/sim';
import { upOf } from '../view.ts';
import { type Agenda, MOVE_TICKS } from './agenda.ts';
import type { SearchContext } from './context.ts';
import { Coverage, type Prospects } from './coverage.ts';
import { faceBelow, squareOf } from './floors.ts';
import { Tally } from './novelty.ts';
import type { Opening } from './openings.ts';
import type { Move } from './player.ts';
import { endAt, type Passage, planPassage } from './shots.ts';
import { formOf, speedBandOf } from './situation.ts';
import { shotContextOf, type Target, type TargetSet } from './targets.ts';
import type { Waypoint } from './timeline.ts';

/** The cost of an opening or an outcome of a sort that has not been met before, however dull its situation. */
const FIRST_COST = 1.5;

/** Another way onto a floor costs this many times as much as the first. */
const VARIANT_COST = 2;

/** Sending a thing or a beam through costs this many times as much as going through. */
const SENDING_COST = 1.5;

/** A passage is tried again, a little differently, at this many times the cost. */
const RETRY_COST = 4;

/** Metres in each band of the heights that a fling reaches, and on a side of the squares in which things land. */
const [HEIGHT_BAND, LANDING_SQUARE] = [2, 3];

interface Outcome {
  /** Where a body would come down. */
  readonly floor: string;
  /** How high it would get, and just where a thing would land. */
  readonly detail: string;
}

/** An opening, with what is known of it. */
interface Lead {
  readonly opening: Opening;
  readonly seat: number;
  readonly cost: number;
  /** Who fires, what goes in, and how fast. */
  readonly sort: string;
  /** The situation, less where the robot that goes in is. */
  readonly scope: string;
  /** The times that nothing has gone through it. */
  failures: number;
}

/** One way to use an opening. */
interface Candidate {
  readonly lead: Lead;
  readonly passage: Passage;
  readonly pair: string;
  /** The respects in which it can be like another. Those that end in `Here` count only in the same scope. */
  readonly keys: Record<'floor' | 'floorHere' | 'outcome' | 'outcomeHere' | 'exit' | 'pairHere', string>;
  tries: number;
}

type Play = (from: Waypoint, move: Move, how: { seat: number; cost: number; isRetry: boolean; pair: string }) => void;

export class Passages {
  private readonly context: SearchContext;
  private readonly agenda: Agenda;
  private readonly play: Play;
  private readonly coverage = new Coverage();
  private readonly tally = new Tally();
  private readonly outcomes = new Map<string, Outcome>();
  private readonly candidates = new Map<string, Candidate[]>();
  private readonly proven = new Set<string>();

  constructor(context: SearchContext, agenda: Agenda, play: Play) {
    this.context = context;
    this.agenda = agenda;
    this.play = play;
  }

  /** Notes that a pair has led somewhere new, so that it is tried early in other settings. */
  credit(pair: string): void {
    if (this.proven.has(pair)) return;
    this.proven.add(pair);
    for (const candidate of this.candidates.get(pair) ?? []) if (candidate.tries === 0) this.schedule(candidate);
  }

  /** Puts an opening on the agenda for each robot that could put a portal there, with the exits that it has not yet had. */
  offer(opening: Opening, setting: string, { targets, age }: Prospects, situationCost: number): void {
    const { at, entry, body, velocity } = opening;
    const bystanders = at.state.robots.filter(({ seat }) => seat !== body?.id);
    if (bystanders.some(({ footing }) => footing === null)) return;
    const { bit, facing, index: place, panel } = entry.target;
    for (const [index, { seat }] of at.state.robots.entries()) {
      const available = targets[index] as TargetSet;
      if ((available & bit) === 0n) continue;
      const what = body
        ? `${body.id} ${formOf(body)} ${speedBandOf(body, -dot(velocity, facingVector(facing)))}`
        : place;
      const sort = `${seat} ${what} ${facing}`;
      const scope = `${setting} ${bystanders.map((one) => this.context.floors.under(bodyOf(at.state, one.seat)))}`;
      const [exits] = this.coverage.add(`${sort} ${panel.index} ${scope}`, { targets: [available & ~bit], age }) ?? [];
      if (!exits) continue;
      const least = this.tally.add(sort) === 1 ? Math.min(situationCost, FIRST_COST) : situationCost;
      const cost = body?.build.kind === 'robot' ? least : least * SENDING_COST;
      this.agenda.add(cost * MOVE_TICKS, () =>
        this.rankExits({ opening, seat, cost, sort, scope, failures: 0 }, exits),
      );
    }
  }

  private rankExits(lead: Lead, exits: TargetSet): void {
    const { opening, seat, sort, scope } = lead;
    const { at, body, entry } = opening;
    const { level, targets, random } = this.context;
    const robot = robotAt(at.state, seat) as Robot;
    const gun = gunOf(shotContextOf(level, at.state).level, seat);
    const isEven = gun.widths[0] === gun.widths[1] && gun.pace === 1 && gun.hours === 0 && gun.filter.length === 0;
    const turnsMatter = gun.turnsGravity || body?.build.kind === 'key';
    const shuffled = targets
      .flatMap((target) => (exits & target.bit ? { target, order: random.between(0, 1) } : []))
      .sort((a, b) => a.order - b.order);
    for (const { target } of shuffled) {
      const exit = { target, offset: 0 };
      // If it makes no difference which end is which, a portal that is already in place is kept.
      const kept = endAt(robot, entry) ?? (endAt(robot, exit) === 0 ? 1 : 0);
      for (const end of isEven ? [kept] : ([0, 1] as const)) {
        const turn = turnsMatter ? (target.facing - entry.target.facing) & 7 : '';
        const change = `${body?.id} ${body && formOf(body)} ${isEven ? '' : end} ${turn}`;
        const { floor, detail } = body ? this.outcomeOf(lead, body, end, target) : { floor: '', detail: target.index };
        const pair = `${sort} ${isEven ? '' : end} ${target.index}`;
        const keys = {
          floor: `${change} ${floor}`,
          floorHere: `${change} ${floor} in ${scope}`,
          outcome: `${change} ${floor} at ${detail}`,
          outcomeHere: `${change} ${floor} at ${detail} in ${scope}`,
          exit: `${change} from ${target.index}`,
          pairHere: `${pair} in ${scope}`,
        };
        const candidate = { lead, passage: { opening, seat, end, exit }, pair, keys, tries: 0 };
        if (!this.candidates.get(pair)?.push(candidate)) this.candidates.set(pair, [candidate]);
        this.schedule(candidate);
      }
    }
  }

  private outcomeOf({ opening, seat, sort }: Lead, body: Body, end: End, exit: Target): Outcome {
    const key = `${sort} ${end} ${exit.index}`;
    const known = this.outcomes.get(key);
    if (known !== undefined) return known;
    const { level, flights, floors } = this.context;
    const path = flights.pathBeyond(opening, body, seat, end, exit);
    const [start = body.position, last = start] = [path[0], path.at(-1)];
    const rise = Math.max(0, ...path.map((point) => dot(sub(point, start), upOf(body))));
    const height = rise < HEIGHT_BAND ? '' : Math.round((dot(start, upOf(body)) + rise) / HEIGHT_BAND);
    const face = faceBelow(level, last, facingVector(body.down), Infinity);
    const square = body.build.kind === 'robot' ? '' : squareOf(last, LANDING_SQUARE);
    const outcome = { floor: `${face && floors.stretchOf(face, last)}`, detail: `${square} ${height}` };
    this.outcomes.set(key, outcome);
    return outcome;
  }

  /** Rises as passages like it are played, so it is worked out again before each is. */
  private weightOf({ lead: { cost, failures }, pair, keys, tries }: Candidate): number {
    const isFirst = (key: string): boolean => this.tally.of(key) === 0;
    const [alike, repeats] = [1 + this.tally.of(keys.outcomeHere), 1 + this.tally.of(keys.pairHere)];
    const least = Math.min(
      isFirst(keys.floor) ? FIRST_COST : Infinity,
      isFirst(keys.floorHere) || (repeats === 1 && this.proven.has(pair)) ? cost : Infinity,
      isFirst(keys.outcome) ? VARIANT_COST * Math.min(cost, FIRST_COST) : Infinity,
      VARIANT_COST * cost * (1 + (isFirst(keys.exit) ? alike ** 0.75 : alike)) * repeats * repeats,
    );
    return least * (1 + failures) * RETRY_COST ** tries;
  }

  private schedule(candidate: Candidate): void {
    const [weight, { tries }] = [this.weightOf(candidate), candidate];
    this.agenda.add(weight * MOVE_TICKS, () => {
      // One that was brought forward is on the agenda twice.
      if (candidate.tries !== tries) return;
      if (this.weightOf(candidate) > weight || this.attempt(candidate)) this.schedule(candidate);
    });
  }

  /** Returns whether it is worth another try. */
  private attempt(candidate: Candidate): boolean {
    const { lead, passage, pair, keys, tries } = candidate;
    const offset = tries > 0 ? this.context.random.between(-1, 1) : 0;
    const plan = planPassage(this.context.level, { ...passage, exit: { ...passage.exit, offset } });
    if (plan === null) return false;
    let isThrough = false;
    const move: Move = function* (me) {
      isThrough = (yield* plan.move(me)) === true;
    };
    this.play(plan.from, move, { seat: lead.seat, cost: lead.cost, isRetry: tries > 0, pair });
    if (isThrough) for (const key of Object.values(keys)) this.tally.add(key);
    else lead.failures += 1;
    candidate.tries += 1;
    return true;
  }
}
