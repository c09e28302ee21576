import type { Chapter } from '../../chamber.ts';
import { clashingColours } from './clashing-colours.ts';
import { daylightSaving } from './daylight-saving.ts';
import { jetLag } from './jet-lag.ts';
import { redCarpet } from './red-carpet.ts';
import { smallHours } from './small-hours.ts';
import { somethingBorrowed } from './something-borrowed.ts';

export const colour: Chapter = {
  id: 'colour',
  title: 'Colour and the hour',
  place: 'The old town, the evening before the fern',
  chambers: [redCarpet, smallHours, clashingColours, jetLag, somethingBorrowed, daylightSaving],
};
