import type { Chapter } from '../../chamber.ts';

export const colour: Chapter = {
  id: 'colour',
  title: 'Colour and the hour',
  place: 'The old town, the evening before the fern',
  chambers: [],
};
