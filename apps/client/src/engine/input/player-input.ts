import {
  add,
  BUTTON,
  type Button,
  dot,
  facingVector,
  type Input,
  inputFrom,
  length,
  type State,
  sub,
  times,
  unit,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { type Action, DIRECTIONS } from '../settings/actions.ts';

/** Converts between the screen and the level. A camera may be turned or mirrored. */
export interface ScreenMapping {
  pointAt(pointer: Vec): Vec | null;
  /** What is drawn at a point of the level: another point, where a portal's view lies over it. */
  seenAt(point: Vec): Vec;
  /** What a robot at `from` should aim at, for a finger on a point of the level. */
  aimedAt(touched: Vec, from: Vec): Vec;
  directionOf(onScreen: Vec): Vec;
}

/** At a pointer on the page, at a point of the level, or along a direction on the screen. Null leaves it as it is. */
type Aim = { readonly pointer: Vec } | { readonly target: Vec } | { readonly along: Vec } | null;

/** The most presses that are queued for later ticks. More than this could only pile up while the game is stalled. */
const MAX_WAITING_PRESSES = 8;

/** The cosine of the tilt on the screen up to which a robot is upright: half way to the first slanted gravity. */
const UPRIGHT = Math.cos(Math.PI / 8);

/** The keys, buttons and sticks that one player is holding, on any devices, read as one `Input` a tick. */
export class PlayerInput {
  aim: Aim = null;
  /** The actions that are held, by code, so that releasing one of two keys for an action doesn't end it. */
  private readonly down = new Map<string, Action>();
  private readonly sticks = new Map<string, Vec>();
  /** Each press keeps its aim, so that a shot goes where the click was, however slowly frames come. */
  private presses: { readonly action: Action; readonly aim: Aim }[] = [];

  private readonly releaseCallbacks = new Map<string, (isDeliberate: boolean) => void>();

  constructor(private readonly mapping: ScreenMapping) {}

  /** Where the mouse or the last touch is in the real room, whatever view lies over it there. Null for a stick. */
  get pointer(): Vec | null {
    return this.targetOf(this.aim);
  }

  /** The point that the mouse or the last touch is on. Null for a stick. */
  get pointedAt(): Vec | null {
    const { pointer } = this;
    return pointer && this.mapping.seenAt(pointer);
  }

  /** The actions that are held, or were tapped since the last tick. */
  get actions(): Action[] {
    return [...this.down.values(), ...this.presses.map(({ action }) => action)];
  }

  get isSteering(): boolean {
    return [...this.sticks.values()].some((push) => length(push) > 0);
  }

  press(code: string, action: Action): void {
    this.down.set(code, action);
    if (this.presses.length < MAX_WAITING_PRESSES) this.presses.push({ action, aim: this.aim });
  }

  releaseCode(code: string): void {
    this.down.delete(code);
    this.releaseCallbacks.get(code)?.(true);
    this.releaseCallbacks.delete(code);
  }

  /** Calls back once: with true when `code` is released, or with false if `releaseAll` comes first. */
  onRelease(code: string, then: (isDeliberate: boolean) => void): void {
    this.releaseCallbacks.set(code, then);
  }

  /** `push` is on the screen, with y up, and at most 1 long. */
  steer(stick: string, push: Vec): void {
    this.sticks.set(stick, push);
  }

  releaseAll(): void {
    this.down.clear();
    this.sticks.clear();
    this.presses = [];
    for (const then of this.releaseCallbacks.values()) then(false);
    this.releaseCallbacks.clear();
  }

  /** The input of the robot in `seat` for the tick after `state`. It keeps `lastAim` while nothing aims it. */
  read(state: State, seat: number, lastAim: number): Input {
    const body = state.bodies.find(({ id }) => id === seat);
    const press = this.presses.shift();
    // A tap that was over before this tick still counts for one.
    const held = [...this.down.values(), ...(press ? [press.action] : [])];
    const axis = (less: Action, more: Action): number => Number(held.includes(more)) - Number(held.includes(less));
    const push = [...this.sticks.values()].reduce(add, vec(axis('left', 'right'), axis('down', 'up')));
    // Up walks only on a wall. On a floor, people expect it to jump.
    const isUpright = body !== undefined && dot(this.inLevel(DIRECTIONS.down), facingVector(body.down)) > UPRIGHT;
    const buttons = (actions: readonly Action[]): Button[] =>
      actions.map((action) => (action === 'up' && isUpright ? 'jump' : action)).filter(isButton);
    return inputFrom(
      {
        move: this.inLevel(isUpright ? vec(push.x, 0) : push),
        aim: body && this.directionFrom(body.position, press?.aim ?? this.aim),
        held: buttons(held),
        pressed: buttons(press ? [press.action] : []),
      },
      lastAim,
    );
  }

  /** The length stays, however the camera is zoomed. */
  private inLevel(onScreen: Vec): Vec {
    const size = length(onScreen);
    return size === 0 ? ZERO : times(unit(this.mapping.directionOf(onScreen)), size);
  }

  private directionFrom(robot: Vec, aim: Aim): Vec | undefined {
    if (aim && 'along' in aim) return this.inLevel(aim.along);
    const target = aim && 'target' in aim ? this.mapping.aimedAt(aim.target, robot) : this.targetOf(aim);
    return target ? sub(target, robot) : undefined;
  }

  private targetOf(aim: Aim): Vec | null {
    if (aim === null || 'along' in aim) return null;
    return 'target' in aim ? aim.target : this.mapping.pointAt(aim.pointer);
  }
}

const isButton = (action: Action): action is Button => action in BUTTON;
