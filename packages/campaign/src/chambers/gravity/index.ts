import type { Chapter } from '../../chamber.ts';
import { fourFloors } from './four-floors.ts';
import { leadBalloon } from './lead-balloon.ts';
import { lookingGlass } from './looking-glass.ts';
import { readTheLabel } from './read-the-label.ts';
import { soleMates } from './sole-mates.ts';
import { spinDoctor } from './spin-doctor.ts';
import { sunnySideDown } from './sunny-side-down.ts';

export const gravity: Chapter = {
  id: 'gravity',
  title: 'Gravity and mirrors',
  place: 'In orbit, 400 km above the fern',
  chambers: [fourFloors, readTheLabel, leadBalloon, lookingGlass, sunnySideDown, spinDoctor, soleMates],
};
