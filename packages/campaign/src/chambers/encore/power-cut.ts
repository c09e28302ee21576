// The catch: the plate cuts the power to everything. So the burner lets a robot off the ledge only while its partner
// stays, and the fizzlers let a shot by only while the yard's shutter is shut. The last one off must leave by
// respawning, so the first goes all the way to the checkpoint and comes back. Its partner then needs a pair into the
// far room, but can't shoot past the curtain while it is red, and once it has been made colourless from afar there is
// nobody left on the plate. So it goes back to the ledge, shoots from the plate itself, and by that same pair fetches
// the other to let it off again.
// One robot fails because the burner is back before it can get there from the plate. The ledge's only panel is too high
// to enter from a partner's head.

import { hasChannel } from '@throughline/sim';
import {
  all,
  area,
  bodyIs,
  type Chamber,
  dropAt,
  fireAt,
  hasPortal,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  respawn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './power-cut.json' with { type: 'json' };

export const [FAR_LOW, FAR_HIGH, YARD_LOW] = [vec(2, 3), vec(2, 7), vec(27, 3)];
const [FAR_FLOOR, YARD_HIGH] = [vec(5.5, 2), vec(27, 5.9)];
export const OVER_LEDGE = vec(34.4, 17);
export const FAR_ROOM = area(2, 2, 7, 9);
export const YARD = area(21, 2, 27, 4);
const LEDGE = area(29, 7, 36, 17);
const [PLATE_WEST, PLATE_EAST, OFF_PLATE] = [30.3, 31.8, 33.3];
const BY_CHECKPOINT = area(8.5, 2, 12, 4);

const hasNoRed = (who: 'me' | 'partner') => bodyIs(who, ({ colour }) => !hasChannel(colour, 'red'));
const partnerStandsIn = (place: typeof YARD) => all(partnerIsIn(place), isStanding('partner'));
export const upToTheLedge = (way: 'left' | 'right') => [walkThrough(way, LEDGE), waitUntil(isStanding('me'))];

const scout = [
  walkTo(29.6),
  waitUntil(partnerIsIn(area(30.8, 7, 32, 9))),
  dropAt(25.5, YARD),
  waitUntil(isOn('power')),
  fireAt('a', YARD_LOW),
  fireAt('b', YARD_HIGH),
  walkThrough('right', hasNoRed('me')),
  waitUntil(isOn('plate')),
  fireAt('b', FAR_LOW),
  waitUntil(isOn('power')),
  fireAt('a', YARD_LOW),
  walkThrough('right', FAR_ROOM),
  walkTo(9.8),
  waitUntil(isOn('plate')),
  walkTo(5),
  fireAt('a', OVER_LEDGE),
  fireAt('b', FAR_LOW),
  ...upToTheLedge('left'),
  fireAt('a', vec(30, 17)),
  walkTo(PLATE_EAST),
  waitUntil(partnerStandsIn(YARD)),
  respawn(),

  walkTo(4),
  fireAt('a', FAR_LOW),
  fireAt('b', FAR_HIGH),
  walkThrough('left', hasNoRed('me')),
  walkTo(11),
  fireAt('a', YARD_LOW),
  fireAt('b', YARD_HIGH),
  waitUntil(hasNoRed('partner')),
  walkTo(5),
  waitUntil(partnerHasPair(OVER_LEDGE, FAR_LOW)),
  ...upToTheLedge('left'),
  walkTo(PLATE_EAST),
  waitUntil(partnerStandsIn(YARD)),
  respawn(),

  walkTo(3.4),
  fireAt('a', FAR_FLOOR),
  fireAt('b', FAR_HIGH),
  dropAt(FAR_FLOOR, hasNoRed('me')),
  walkTo(17.3),
];

const follower = [
  walkTo(PLATE_EAST),
  waitUntil(partnerStandsIn(YARD)),
  walkTo(OFF_PLATE),
  waitUntil(hasNoRed('partner')),
  walkTo(PLATE_EAST),
  waitUntil(hasPortal('partner', 'b', FAR_LOW)),
  walkTo(OFF_PLATE),
  waitUntil(partnerIsIn(BY_CHECKPOINT)),
  walkTo(PLATE_WEST),
  waitUntil(partnerStandsIn(area(31.4, 7, 32.2, 9))),
  fireAt('a', OVER_LEDGE),
  dropAt(25.5, YARD),

  waitUntil(partnerHasPair(YARD_LOW, YARD_HIGH)),
  walkThrough('right', hasNoRed('me')),
  waitUntil(partnerIsIn(FAR_ROOM)),
  fireAt('b', YARD_LOW),
  ...upToTheLedge('right'),
  walkTo(PLATE_WEST),
  fireAt('b', FAR_LOW),
  waitUntil(partnerStandsIn(area(31.4, 7, 32.2, 9))),
  dropAt(25.5, YARD),

  waitUntil(partnerIsIn(area(16, 2, 20, 4))),
  fireAt('a', YARD_LOW),
  walkThrough('right', FAR_ROOM),
  walkTo(15.7),
];

export const powerCut: Chamber = {
  id: 'power-cut',
  level: loadLevel(file),
  story: 'The exit is fifteen metres away. I make it a quarter of a kilometre.',
  keyElements: ['checkpoint'],
  solution: [scout, follower],
};
