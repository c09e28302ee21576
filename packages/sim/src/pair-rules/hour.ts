// A body or a view is at some time of day: the level's `hour`, shifted by the pairs that it has gone through.

export const HOURS_IN_A_DAY = 24;

/** Day is from the first of these hours up to the second. */
const [DAWN, DUSK] = [6, 18];

/** Hours are kept to whole seconds, so that going there and back gives exactly the hour that a body started with. */
const SECONDS_IN_AN_HOUR = 3600;
const SECONDS_IN_A_DAY = HOURS_IN_A_DAY * SECONDS_IN_AN_HOUR;

/** Rounds a half away from zero, so that a shift and its opposite cancel. */
const secondsOf = (hours: number): number => Math.sign(hours) * Math.round(Math.abs(hours) * SECONDS_IN_AN_HOUR);

/** Adds round the clock, to give an hour from 0 up to 24. */
export function addHours(hour: number, hours: number): number {
  const seconds = (secondsOf(hour) + secondsOf(hours)) % SECONDS_IN_A_DAY;
  return ((seconds + SECONDS_IN_A_DAY) % SECONDS_IN_A_DAY) / SECONDS_IN_AN_HOUR;
}

/** The time of day for a body, in a level with this file. */
export function hourOf(file: { readonly hour: number }, body: { readonly hourShift: number }): number {
  return addHours(file.hour, body.hourShift);
}

export const isDay = (hour: number): boolean => hour >= DAWN && hour < DUSK;
