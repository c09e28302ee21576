import type { Chapter } from '../../chamber.ts';
import { allChange } from './all-change.ts';
import { goSlow } from './go-slow.ts';
import { returnTicket } from './return-ticket.ts';
import { rightOfWay } from './right-of-way.ts';
import { sentAhead } from './sent-ahead.ts';
import { throughTrain } from './through-train.ts';

export const motion: Chapter = {
  id: 'motion',
  title: 'Moving portals',
  place: 'The freight line, passing the fern at speed',
  chambers: [sentAhead, rightOfWay, allChange, returnTicket, goSlow, throughTrain],
};
