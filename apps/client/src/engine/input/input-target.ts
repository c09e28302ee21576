import type { Signal } from '@preact/signals';
import type { Action, MenuAction } from '../settings/actions.ts';
import type { GesturePicker } from './gesture-picker.ts';
import type { PlayerInput } from './player-input.ts';
import type { Toolbox } from './sandbox/toolbox.ts';

/** One of the players at this machine. Unless it is shared, every device belongs to the first. */
export type LocalPlayer = 0 | 1;

/** What the keyboard, the pointers and the gamepads report to. `Controls` implements it, and describes each member. */
export interface InputTarget {
  readonly players: readonly [PlayerInput, PlayerInput];
  readonly gesturePickers: readonly [GesturePicker, GesturePicker];
  readonly padCount: Signal<number>;
  readonly isPlaying: boolean;
  readonly onMenuAction: ((action: MenuAction) => void) | null;
  readonly tools: Toolbox | null;
  readonly capture: ((code: string) => void) | null;
  press(code: string, action: Action, player?: LocalPlayer): void;
  noteTried(action: Action, player: LocalPlayer): void;
  release(): void;
}
