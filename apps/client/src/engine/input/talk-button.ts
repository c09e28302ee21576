import type { TalkAction } from '../settings/actions.ts';

/** Milliseconds within which a second press makes a double one, and after which a press is a hold. */
const [DOUBLE_MS, HOLD_MS] = [350, 500];

/**
 * Three talk actions on one gamepad button: a press is "look here", two are "portal here", and a hold is the countdown.
 */
export class TalkButton {
  private wasDown = false;
  /** When the current press began, until it is known to be a tap or a hold. */
  private downAt: number | null = null;
  private tappedAt = -Infinity;

  /** Call it on each poll of the gamepad. A first press is reported at once, since a second one's ping replaces it. */
  read(isDown: boolean, now: number): TalkAction | null {
    const isNew = isDown && !this.wasDown;
    this.wasDown = isDown;
    if (isNew && now - this.tappedAt < DOUBLE_MS) {
      this.tappedAt = -Infinity;
      return 'portalHere';
    }
    if (isNew) this.downAt = now;
    if (this.downAt === null || (isDown && now - this.downAt < HOLD_MS)) return null;
    this.downAt = null;
    if (isDown) return 'countdown';
    this.tappedAt = now;
    return 'lookHere';
  }
}
