import type { Chapter } from '../../chamber.ts';
import { afterYou } from './after-you.ts';
import { topShelf } from './top-shelf.ts';

export const cubes: Chapter = {
  id: 'cubes',
  title: 'Portals and cubes',
  chambers: [topShelf, afterYou],
};
