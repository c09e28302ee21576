/** The id in a link to a level, a pack, a contest, a run or a room. Anything else is taken to be an id already. */
export const idIn = (typed: string): string =>
  /\/(?:level|pack|contest|replay|r)\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
