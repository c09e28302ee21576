import type { Chapter } from '../../chamber.ts';
import { compoundInterest } from './compound-interest.ts';
import { longWayDown } from './long-way-down.ts';
import { passItOn } from './pass-it-on.ts';
import { speedLimit } from './speed-limit.ts';
import { waitForIt } from './wait-for-it.ts';

export const momentum: Chapter = {
  id: 'momentum',
  title: 'Momentum',
  place: 'The canyon, 860 km from the fern',
  chambers: [longWayDown, waitForIt, speedLimit, compoundInterest, passItOn],
};
