/** What a caller is told while Redis is unreachable. */
export const REDIS_DOWN = 'This server can’t reach its list of rooms; try again in a moment.';
