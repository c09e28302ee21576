import type { Gesture } from '@throughline/netcode';

/** Seconds for which each gesture lasts. A high five is held out for long enough to walk over, or to swap robots. */
export const GESTURE_SECONDS: Readonly<Record<ShownGesture['kind'], number>> = {
  wave: 1.8,
  shrug: 1.6,
  dance: 3.2,
  highFive: 5,
  slap: 1.3,
};

/** Seconds into a slap at which the hands meet. */
export const SLAP_CONTACT = 0.2;

export interface ShownGesture {
  readonly seat: number;
  /** `highFive` is the offer of one, and `slap` is two robots that have taken it up. */
  readonly kind: Gesture['kind'] | 'slap';
  /** Seconds since it began. */
  readonly age: number;
  /** The other seat in a slap. */
  readonly partner: number | null;
}
