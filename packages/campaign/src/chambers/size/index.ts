import type { Chapter } from '../../chamber.ts';

export const size: Chapter = {
  id: 'size',
  title: 'Size',
  chambers: [],
};
