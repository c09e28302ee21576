// Durations as text. Pass milliseconds, not seconds: every rounding boundary is then a whole number, which is exact.

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** As a video player shows it: 1:07, or 1:02:07, or with hundredths 1:07.25. It rounds down. */
export function formatClock(ms: number, withHundredths = false): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const whole = `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return withHundredths ? `${whole}.${twoDigits(Math.floor(ms / 10) % 100)}` : whole;
}

/** As a race result is shown: 1:07.3, or 62:07.3. It rounds up, so a time just over a target never reads as the target. */
export function formatResult(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  return `${Math.floor(tenths / 600)}:${twoDigits(Math.floor(tenths / 10) % 60)}.${tenths % 10}`;
}

/** An hour from 0 up to 24 as "18:30". It rounds down, so that the last moment of day never reads as dusk. */
export function timeOfDay(hour: number): string {
  const minutes = Math.floor(Math.round(hour * 3600) / 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
