import type { Chamber } from '../chamber.ts';
import { afterYou } from './after-you.ts';
import { longWayDown } from './long-way-down.ts';
import { topShelf } from './top-shelf.ts';

/** In playing order. */
export const CHAMBERS: readonly Chamber[] = [topShelf, longWayDown, afterYou];
