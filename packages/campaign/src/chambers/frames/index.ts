import type { Chapter } from '../../chamber.ts';

export const frames: Chapter = {
  id: 'frames',
  title: 'Door frames',
  chambers: [],
};
