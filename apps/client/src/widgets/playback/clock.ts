import { TICK_RATE } from '@throughline/sim';

/** A time as a video player writes it: 1:07, or 1:02:07. With `isExact` it has hundredths, which tell two ticks apart. */
export function clockOf(ticks: number, isExact = false): string {
  const hundredths = Math.floor((100 * ticks) / TICK_RATE);
  const seconds = Math.floor(hundredths / 100);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number: number): string => String(number).padStart(2, '0');
  const whole = `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  return isExact ? `${whole}.${two(hundredths % 100)}` : whole;
}
