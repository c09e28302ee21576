/** What a caller is told while Redis is away. */
export const NO_LIST = 'This server can’t reach its list of rooms; try again in a moment.';
