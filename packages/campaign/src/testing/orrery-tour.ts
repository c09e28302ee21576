import { SANDBOXES } from '../sandboxes/index.ts';
import { area, briskly, dropAt, holdKeys, isStanding, press, waitUntil, walkThrough, walkTo } from '../script.ts';

const isAtPace = (pace) => (view) => view.body.pace === pace;

/** The way that the signs lead, through each of its four rooms. */
export const ORRERY_TOUR = {
  ...SANDBOXES.find(({ id }) => id === 'orrery'),
  solution: [
    [
      holdKeys('right', ({ body }) => body.hourShift === 6),
      dropAt(18.5, area(12, 13, 26, 18)),
      walkThrough('left', ({ body }) => body.colour !== 7),
      dropAt(31.5, area(12, 3, 35, 8)),
      walkThrough('left', isAtPace(2)),
      walkTo(16),
      briskly(press('hurry')),
      walkThrough('right', isAtPace(0.5)),
      walkTo(54),
      press('press'),
      waitUntil(({ body }) => body.position.y > 26),
      waitUntil(isStanding('me')),
    ],
  ],
};
