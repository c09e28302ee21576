import type { Chapter } from '../../chamber.ts';

export const basics: Chapter = {
  id: 'basics',
  title: 'First steps',
  chambers: [],
};
