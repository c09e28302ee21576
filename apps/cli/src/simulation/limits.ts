/** The most seconds of game time in one run. An hour is longer than any chamber, and a typo should not run for a day. */
export const MAX_SECONDS = 3600;
