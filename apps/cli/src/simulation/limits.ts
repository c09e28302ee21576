/** Seconds of game time in one run. An hour outlasts any chamber, and a slipped digit should not cost a day. */
export const MAX_SECONDS = 3600;
