import { boxOfMount, linesBehindMouth } from './shared/obstacles.ts';
import type { Presentation } from './shared/presentation.ts';

/** Its two ends are drawn as portals, like those of a player's gun. */
export const pair: Presentation<'pair'> = {
  wireObstacles: ({ a, b }) => [a, b].flatMap(linesBehindMouth),
  lampObstacles: ({ a, b }) => [a, b].map(boxOfMount),
};
