import type { Chapter } from '../../chamber.ts';
import { commonGround } from './common-ground.ts';
import { inTwoMinds } from './in-two-minds.ts';
import { longAndShort } from './long-and-short.ts';
import { powerCut } from './power-cut.ts';
import { tallStory } from './tall-story.ts';

export const encore: Chapter = {
  id: 'encore',
  title: 'Encore',
  place: 'The way back, for the watering can',
  isAfterEnding: true,
  chambers: [tallStory, inTwoMinds, commonGround, longAndShort, powerCut],
};
