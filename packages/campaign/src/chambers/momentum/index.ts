import type { Chapter } from '../../chamber.ts';
import { longWayDown } from './long-way-down.ts';

export const momentum: Chapter = {
  id: 'momentum',
  title: 'Momentum',
  chambers: [longWayDown],
};
