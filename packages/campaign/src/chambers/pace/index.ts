import type { Chapter } from '../../chamber.ts';

export const pace: Chapter = {
  id: 'pace',
  title: 'Pace',
  place: 'The observatory, ten minutes from the fern',
  chambers: [],
};
