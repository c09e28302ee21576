import type { Chapter } from '../../chamber.ts';
import { airMail } from './air-mail.ts';
import { heavyLanding } from './heavy-landing.ts';
import { littleAndLarge } from './little-and-large.ts';
import { mindTheGap } from './mind-the-gap.ts';
import { smallChange } from './small-change.ts';

export const size: Chapter = {
  id: 'size',
  title: 'Size',
  place: 'The archive, a little downhill from there',
  chambers: [littleAndLarge, airMail, heavyLanding, smallChange, mindTheGap],
};
