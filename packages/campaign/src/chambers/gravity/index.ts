import type { Chapter } from '../../chamber.ts';
import { fourFloors } from './four-floors.ts';
import { leadBalloon } from './lead-balloon.ts';
import { lookingGlass } from './looking-glass.ts';
import { soleMates } from './sole-mates.ts';

export const gravity: Chapter = {
  id: 'gravity',
  title: 'Gravity and mirrors',
  place: 'In orbit, 400 km above the fern',
  chambers: [fourFloors, leadBalloon, lookingGlass, soleMates],
};
