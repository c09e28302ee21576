import { signal } from '@preact/signals';
import type { Gesture } from '@throughline/netcode';
import { type Action, DIRECTIONS, type Direction } from '../settings/actions.ts';

export const GESTURE_AT: Readonly<Record<Direction, Gesture['kind']>> = {
  up: 'highFive',
  left: 'wave',
  right: 'dance',
  down: 'shrug',
};

/** Milliseconds for which the choice stays open: time to read it, and too little to be surprised by it later. */
const OPEN_MS = 4000;

/** One player's choice of a gesture. While it is open, the next direction that they press picks one. */
export class GesturePicker {
  readonly isOpen = signal(false);
  private onPick: ((kind: Gesture['kind']) => void) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  open(onPick: (kind: Gesture['kind']) => void): void {
    this.close();
    [this.onPick, this.isOpen.value] = [onPick, true];
    this.timer = setTimeout(() => this.close(), OPEN_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    [this.onPick, this.isOpen.value] = [null, false];
  }

  /** Any action closes it. Returns whether the action was meant for it, and so is not for the game. */
  take(action: Action): boolean {
    const { onPick } = this;
    if (onPick === null) return false;
    this.close();
    if (action in DIRECTIONS) onPick(GESTURE_AT[action as Direction]);
    return action in DIRECTIONS || action === 'gesture';
  }
}
