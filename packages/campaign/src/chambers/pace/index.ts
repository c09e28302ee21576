import type { Chapter } from '../../chamber.ts';
import { coolingOff } from './cooling-off.ts';
import { fastFriends } from './fast-friends.ts';
import { giveAndTake } from './give-and-take.ts';
import { goingDown } from './going-down.ts';
import { stillWaters } from './still-waters.ts';
import { upwardlyMobile } from './upwardly-mobile.ts';

export const pace: Chapter = {
  id: 'pace',
  title: 'Pace',
  place: 'The observatory, ten minutes from the fern',
  chambers: [fastFriends, coolingOff, stillWaters, giveAndTake, goingDown, upwardlyMobile],
};
