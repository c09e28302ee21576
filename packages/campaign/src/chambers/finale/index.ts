import type { Chapter } from '../../chamber.ts';

export const finale: Chapter = {
  id: 'finale',
  title: 'The last mile',
  place: 'Everywhere at once, one door from the fern',
  chambers: [],
};
