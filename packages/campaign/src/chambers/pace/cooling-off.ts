// The catch: two beams close together look like a job for a quick robot, but they are never out at once. The only place
// to wait for the second is in mid-air over the acid, and only a slow robot's jump lasts that long.
// The second beam lingers a little longer than an ordinary jump can wait, which leaves the partner 0.7 s to step off.
// One robot fails because the first beam is back as soon as it leaves the plate, and no shot passes the fizzler.

import {
  all,
  area,
  briskly,
  type Chamber,
  fireAt,
  holdKeys,
  isIn,
  isPowered,
  isStanding,
  loadLevel,
  not,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './cooling-off.json' with { type: 'json' };
import { hasPace } from './has-pace.ts';

const FAR_SIDE = area(19, 4, 32, 7);
const PAST_FIRST_BEAM = area(15.2, 2, 32, 10);

const WALL = vec(2, 7);
const CEILING = vec(11.5, 13);

const slowDown = [
  fireAt('a', WALL),
  fireAt('b', CEILING),
  walkThrough('left', hasPace('me', 0.25)),
  waitUntil(isStanding('me')),
  walkTo(13.3),
];

const hangBetweenBeams = [
  waitUntil(not(isPowered('first-beam'))),
  holdKeys('right', isIn('me', area(13.8, 6, 19, 10))),
  holdKeys('right', isIn('me', area(17.2, 2, 19, 10)), { jump: true }),
  holdKeys(null, not(isPowered('second-beam')), { jump: true }),
  walkThrough('right', FAR_SIDE),
];

const workPlate = (plate: number) => [
  waitUntil(all(hasPace('partner', 0.25), partnerIsIn(area(13, 6, 14, 8)))),
  walkTo(plate),
  briskly(waitUntil(partnerIsIn(PAST_FIRST_BEAM))),
];

const first = [...slowDown, ...hangBetweenBeams, walkTo(25.4), ...workPlate(24.4), walkTo(31)];

const second = [
  walkTo(9.2),
  ...workPlate(7.5),
  walkTo(9.5),
  waitUntil(partnerIsIn(FAR_SIDE)),
  ...slowDown,
  ...hangBetweenBeams,
  walkTo(29.6),
];

export const coolingOff: Chamber = {
  id: 'cooling-off',
  level: loadLevel(file),
  story: 'Expect a short delay. I have not been able to find you anywhere to spend it.',
  solution: [first, second],
};
