/** Steps a second, on the server and everywhere else. */
export const TICK_RATE = 60;
export const TICK_SECONDS = 1 / TICK_RATE;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICK_RATE);
