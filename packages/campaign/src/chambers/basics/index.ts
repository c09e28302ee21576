import type { Chapter } from '../../chamber.ts';
import { acceptableLosses } from './acceptable-losses.ts';
import { doubleDuty } from './double-duty.ts';
import { greenhouse } from './greenhouse.ts';
import { looseEnds } from './loose-ends.ts';
import { strike } from './strike.ts';
import { youAgain } from './you-again.ts';

export const basics: Chapter = {
  id: 'basics',
  title: 'First steps',
  place: 'The greenhouse, 4 m from the fern',
  chambers: [youAgain, looseEnds, doubleDuty, greenhouse, strike, acceptableLosses],
};
