import type { Chapter } from '../../chamber.ts';

export const gravity: Chapter = {
  id: 'gravity',
  title: 'Gravity and mirrors',
  chambers: [],
};
