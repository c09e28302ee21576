import type { Chapter } from '../../chamber.ts';
import { fastFriends } from './fast-friends.ts';
import { giveAndTake } from './give-and-take.ts';
import { goingDown } from './going-down.ts';
import { holdingPattern } from './holding-pattern.ts';
import { slowRiser } from './slow-riser.ts';
import { stillWaters } from './still-waters.ts';

export const pace: Chapter = {
  id: 'pace',
  title: 'Pace',
  place: 'The observatory, ten minutes from the fern',
  chambers: [fastFriends, holdingPattern, stillWaters, giveAndTake, goingDown, slowRiser],
};
