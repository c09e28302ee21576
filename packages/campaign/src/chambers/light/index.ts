import type { Chapter } from '../../chamber.ts';

export const light: Chapter = {
  id: 'light',
  title: 'Light',
  chambers: [],
};
