import type { Chapter } from '../../chamber.ts';

export const encore: Chapter = {
  id: 'encore',
  title: 'Encore',
  place: 'The way back, for the watering can',
  isAfterEnding: true,
  chambers: [],
};
