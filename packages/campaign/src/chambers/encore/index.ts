import type { Chapter } from '../../chamber.ts';
import { commonGround } from './common-ground.ts';
import { inTwoMinds } from './in-two-minds.ts';
import { tallStory } from './tall-story.ts';

export const encore: Chapter = {
  id: 'encore',
  title: 'Encore',
  place: 'The way back, for the watering can',
  isAfterEnding: true,
  chambers: [tallStory, inTwoMinds, commonGround],
};
