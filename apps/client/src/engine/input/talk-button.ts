import type { TalkAction } from '../settings/actions.ts';

/** Milliseconds within which a second press makes a double one, and after which a press is a hold. */
const [DOUBLE_MS, HOLD_MS] = [350, 500];

/** A gamepad has one button to spare. A press of it is "look here", two are "portal here", and holding it counts down. */
export class TalkButton {
  private wasDown = false;
  /** When the press began that has yet to mean anything. */
  private downAt: number | null = null;
  private tappedAt = -Infinity;

  /** Call it on each look at the gamepad. A double press needs no wait, since its ping takes the place of the first. */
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
