import { TICK_RATE } from '@throughline/sim';
import { formatClock } from '../../lib/time.ts';

/** A number of ticks as a clock time. Hundredths are enough to tell two ticks apart. */
export const clockOf = (ticks: number, withHundredths = false): string =>
  formatClock((1000 * ticks) / TICK_RATE, withHundredths);
