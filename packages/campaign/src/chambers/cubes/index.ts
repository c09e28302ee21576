import type { Chapter } from '../../chamber.ts';
import { afterYou } from './after-you.ts';
import { jackpot } from './jackpot.ts';
import { onThree } from './on-three.ts';
import { rushHour } from './rush-hour.ts';
import { topShelf } from './top-shelf.ts';
import { trustFall } from './trust-fall.ts';

export const cubes: Chapter = {
  id: 'cubes',
  title: 'Portals and cubes',
  place: 'The foundry, 12 km from the fern',
  chambers: [topShelf, afterYou, trustFall, rushHour, onThree, jackpot],
};
