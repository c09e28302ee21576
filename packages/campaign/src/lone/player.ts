import {
  addTimes,
  type Body,
  BUTTON,
  bodyOf,
  dot,
  type Input,
  type Intent,
  inputFrom,
  type Level,
  type Robot,
  robotAt,
  type State,
  sub,
  times,
  type Vec,
} from '@throughline/sim';
import type { Random } from '../random.ts';
import { radiusOf, rightOf, upOf } from '../view.ts';
import type { SearchContext } from './context.ts';
import type { Branch, TickInputs } from './timeline.ts';

/** A move gives one of these for each tick: what its own robot does, or every robot's input. */
export type Ticks<Result = void> = Generator<Intent | TickInputs, Result>;

/** A few seconds of ordinary play. It watches the state as it goes, so it works from anywhere. */
export type Move = (me: Player) => Ticks<unknown>;

/** The robot that makes a move, as it is at each tick. */
export class Player {
  /** A move that misses may leave a better one here, to be made from the same start. */
  correction: Move | undefined;
  readonly context: SearchContext;
  readonly level: Level;
  readonly seat: number;
  readonly random: Random;
  private readonly branch: Branch;
  private readonly isRetry: boolean;

  constructor(context: SearchContext, branch: Branch, seat: number, isRetry: boolean) {
    this.context = context;
    this.level = context.level;
    this.branch = branch;
    this.seat = seat;
    this.random = context.random;
    this.isRetry = isRetry;
  }

  get state(): State {
    return this.branch.state;
  }

  get robot(): Robot {
    return robotAt(this.state, this.seat) as Robot;
  }

  get body(): Body {
    return bodyOf(this.state, this.seat);
  }

  get up(): Vec {
    return upOf(this.body);
  }

  get load(): Body | undefined {
    const { hold } = this.robot;
    return hold ? bodyOf(this.state, hold.body) : undefined;
  }

  lastInput(seat: number): Input {
    return this.branch.lastInput(seat);
  }

  /** The player of another robot in the same game. */
  as(seat: number): Player {
    return new Player(this.context, this.branch, seat, this.isRetry);
  }

  /** A move of this robot's, as inputs that any player can give. */
  *acting(ticks: Ticks<unknown>): Generator<TickInputs, void> {
    for (const tick of ticks) {
      if ('length' in tick) {
        yield tick;
        continue;
      }
      const before = this.lastInput(this.seat);
      const input = inputFrom(tick, before.aim);
      // Jump stays down from its first press, so that every jump has its full height.
      const held = (before.held | input.pressed) & BUTTON.jump;
      yield Object.assign([], { [this.seat]: { ...input, held } });
    }
  }

  /** A direction along its floor: to its right for 1, and to its left for -1. */
  toward(side: number): Vec {
    return times(rightOf(this.body), side);
  }

  /** The direction that is `rise` higher for each unit along `side`. */
  slanted(side: number, rise: number): Vec {
    return addTimes(this.toward(side), this.up, rise);
  }

  /** Metres to its right at which a point lies. */
  gapTo(point: Vec): number {
    return dot(sub(point, this.body.position), rightOf(this.body));
  }

  /** Metres above its feet at which a point lies. */
  riseTo(point: Vec): number {
    return dot(sub(point, this.body.position), this.up) + radiusOf(this.body);
  }

  /** The usual value on a move's first try, and a random one on later tries. */
  vary(usual: number, low: number, high: number): number {
    return this.isRetry ? this.random.between(low, high) : usual;
  }

  /** The usual choice on a move's first try. On later tries it is the other one time in three. */
  usually(choice: boolean): boolean {
    return this.isRetry && this.random.chance(1 / 3) ? !choice : choice;
  }

  anySide(): number {
    return this.random.chance(0.5) ? 1 : -1;
  }
}
