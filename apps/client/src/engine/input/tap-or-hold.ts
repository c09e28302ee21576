/** Milliseconds after which a press is a hold: longer than any tap, since a restart can't be undone. */
const HOLD_MS = 600;

/** The same for a hold that is harmless, and should feel prompt. */
export const BRIEF_HOLD_MS = 300;

/** Tells a button's taps from its holds, so that it can do two things. */
export class TapOrHold {
  private wasDown = false;
  /** When the current press began, until it is known to be a tap or a hold. */
  private downAt: number | null = null;

  /** Call it on each poll of the gamepad. */
  read(isDown: boolean, now: number, holdMs = HOLD_MS): 'tap' | 'hold' | null {
    if (isDown && !this.wasDown) this.downAt = now;
    this.wasDown = isDown;
    if (this.downAt === null || (isDown && now - this.downAt < holdMs)) return null;
    this.downAt = null;
    return isDown ? 'hold' : 'tap';
  }
}
