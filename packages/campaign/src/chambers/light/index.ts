import type { Chapter } from '../../chamber.ts';
import { aBridgeTooFew } from './a-bridge-too-few.ts';
import { backSeatDriver } from './back-seat-driver.ts';
import { pullTheRug } from './pull-the-rug.ts';
import { returnToSender } from './return-to-sender.ts';
import { throwShade } from './throw-shade.ts';

export const light: Chapter = {
  id: 'light',
  title: 'Light',
  place: 'The glacier, 4,100 km from the fern',
  chambers: [returnToSender, aBridgeTooFew, throwShade, backSeatDriver, pullTheRug],
};
