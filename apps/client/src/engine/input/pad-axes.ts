// Which of a gamepad's axes are sticks. Only the standard mapping says.

import { vec } from '@throughline/sim';
import { isFirm } from './stick.ts';

/** Two sticks, and nothing else. */
const STICK_AXES = 4;

/**
 * Gives a gamepad's axes as the standard mapping has them. Under any other, an axis may be a trigger, a pedal or a
 * throttle, which rests at one end and would read as a stick that is held for ever.
 */
export class PadAxes {
  private readonly seenCentred = new Set<number>();

  read({ mapping, axes }: Pick<Gamepad, 'mapping' | 'axes'>): readonly number[] {
    if (mapping === 'standard') return axes;
    // The first two are the main stick on every device. Among more than four, there is no telling which are the other.
    return axes.slice(0, axes.length === STICK_AXES ? STICK_AXES : 2).map((value, axis) => {
      if (!isFirm(vec(value, 0))) this.seenCentred.add(axis);
      return this.seenCentred.has(axis) ? value : 0;
    });
  }
}
