import type { Chapter } from '../../chamber.ts';

export const detours: Chapter = {
  id: 'detours',
  title: 'Detours',
  place: 'The long way round the greenhouse, 9 m from the fern',
  chambers: [],
};
