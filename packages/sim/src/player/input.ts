import { atan2, direction } from '../maths/exact.ts';
import { clamp, type Vec, vec } from '../maths/vec.ts';
import type { SandboxCommand } from '../model/sandbox-command.ts';

/** The bits of `Input.held` and `Input.pressed`. */
export const BUTTON = { jump: 1, fireA: 2, fireB: 4, grab: 8, throw: 16, respawn: 32, close: 64 } as const;
export type Button = keyof typeof BUTTON;

/** Steps on each side of a movement axis, so that one fits a byte. */
export const MOVE_STEPS = 127;

/** Steps in a full turn of aim: a centimetre at 100 m, in two bytes. */
export const AIM_STEPS = 65536;

/** What one player does in one tick. Its keys are whole numbers, so what is predicted is exactly what is sent. */
export interface Input {
  /** The direction held, in the level's axes, from -MOVE_STEPS to MOVE_STEPS. */
  readonly moveX: number;
  readonly moveY: number;
  /** Counter-clockwise from +x, from 0 up to AIM_STEPS. */
  readonly aim: number;
  /** The buttons that are down. */
  readonly held: number;
  /** The buttons that went down since the last input, even if they are up again. */
  readonly pressed: number;
  /** A sandbox command. Like a press, it happens once. */
  readonly order?: SandboxCommand;
}

export const IDLE: Input = { moveX: 0, moveY: 0, aim: 0, held: 0, pressed: 0 };

/** What a player or a script means to do, before it is rounded to an `Input`. */
export interface Intent {
  /** Each part from -1 to 1. */
  readonly move?: Vec;
  /** A direction, of any length. Left out, the aim stays as it was. */
  readonly aim?: Vec;
  readonly held?: readonly Button[];
  readonly pressed?: readonly Button[];
  readonly order?: SandboxCommand;
}

export function inputFrom({ move, aim, held = [], pressed = [], order }: Intent, lastAim: number): Input {
  const axis = (part = 0): number => Math.round(clamp(part, -1, 1) * MOVE_STEPS) | 0;
  const bits = (buttons: readonly Button[]): number => buttons.reduce((all, button) => all | BUTTON[button], 0);
  return {
    moveX: axis(move?.x),
    moveY: axis(move?.y),
    aim: aim ? Math.round((atan2(aim.y, aim.x) / (2 * Math.PI)) * AIM_STEPS) & (AIM_STEPS - 1) : lastAim,
    held: bits(held),
    pressed: bits(pressed),
    ...(order && { order }),
  };
}

export const moveOf = (input: Input): Vec => vec(input.moveX / MOVE_STEPS, input.moveY / MOVE_STEPS);
export const aimDirection = (aim: number): Vec => direction((aim / AIM_STEPS) * 2 * Math.PI);
export const isHeld = (input: Input, button: Button): boolean => (input.held & BUTTON[button]) !== 0;
export const isPressed = (input: Input, button: Button): boolean => (input.pressed & BUTTON[button]) !== 0;
