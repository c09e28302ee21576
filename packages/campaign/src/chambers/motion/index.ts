import type { Chapter } from '../../chamber.ts';

export const motion: Chapter = {
  id: 'motion',
  title: 'Moving portals',
  place: 'The freight line, passing the fern at speed',
  chambers: [],
};
