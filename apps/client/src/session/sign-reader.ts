import type { Level } from '@throughline/sim';
import type { Subtitle } from '../engine/elements/shared/presentation.ts';
import { signsAt } from '../engine/elements/sign.ts';
import type { PlayerInput } from '../engine/input/player-input.ts';

/** Milliseconds for which a sign's words stay: time to read three lines. */
const SHOWN_MS = 5000;

/** A sign's letters may be a millimetre high on a phone, so one that is touched is shown as a subtitle. */
export class SignReader {
  private aim: PlayerInput['aim'] = null;
  private shown: { readonly line: Subtitle; readonly level: Level; readonly until: number } | null = null;

  /** Call it on each frame, with the input of the player who touches the screen. */
  read(level: Level, input: Pick<PlayerInput, 'aim' | 'pointedAt'>, now: number): Subtitle | null {
    if (input.aim !== this.aim) {
      const { aim, pointedAt } = input;
      const text = pointedAt && signsAt(level, pointedAt).join('\n');
      [this.aim, this.shown] = [aim, text ? { line: { text }, level, until: now + SHOWN_MS } : null];
    }
    return this.shown?.level === level && now < this.shown.until ? this.shown.line : null;
  }
}
