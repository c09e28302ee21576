// A pilot's route through each level of the starter pack, from which its recorded solution is made.

import {
  all,
  area,
  carryTo,
  drop,
  dropAt,
  fireAt,
  hasCrossed,
  hasScale,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  isStill,
  jumpAcross,
  not,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';

const crossTheGorge = [dropAt(12.5, area(11, 5.5, 25, 7)), walkTo(20), jumpAcross(22.5, 26.5)];

export const ROUTES = {
  // Thirty throws would take minutes, but a ball in an endless fall scores by itself.
  'nothing-but-net': [
    [
      walkTo(15.5),
      fireAt('b', vec(9, 12)),
      carryTo('ball', 10.5),
      fireAt('a', vec(9, 2)),
      carryTo('ball', 9),
      drop(),
      waitUntil(isOn('score')),
      walkTo(26),
    ],
  ],
  // One pair is used in both directions: the cube must grow, and the robot shrink.
  'loose-change': [
    [
      fireAt('a', vec(6, 10)),
      carryTo('coin', 11),
      fireAt('b', vec(10, 2)),
      carryTo('coin', 10),
      drop(),
      waitUntil(isOn('scales')),
      walkTo(15),
      fireAt('b', vec(17.5, 10)),
      fireAt('a', vec(12, 2)),
      dropAt(12, all(hasScale('me', 0.5), isStanding('me'))),
      walkTo(27),
    ],
  ],
  // The pair can light the receiver, but the fizzler closes it. The caged mirror has to take its place.
  'stand-in': [
    [
      walkTo(16.5),
      fireAt('b', vec(11.5, 15)),
      fireAt('a', vec(17.6, 2)),
      waitUntil(all(isIn('mirror', area(2, 5, 15, 7)), isStill('mirror'))),
      walkTo(9.6),
      fireAt('b', vec(20.5, 15)),
      fireAt('a', vec(12.5, 5)),
      dropAt(12.5, area(19, 11, 23, 13)),
      walkTo(30),
    ],
  ],
  // The middle room takes one portal, so the second change of time has to be the way in.
  'split-shift': [
    [
      fireAt('a', vec(2, 3)),
      fireAt('b', vec(8, 10)),
      walkThrough('left', hasCrossed('me', 1)),
      waitUntil(isStanding('me')),
      walkTo(16),
      fireAt('b', vec(17.5, 8)),
      walkTo(4),
      walkThrough('left', area(14, 2, 21, 8)),
      walkTo(26),
    ],
  ],
  // No panel faces across from the near side, so the bridge has to come from the far one. One robot fails because the
  // bridge goes out when it leaves the plate.
  'far-fetched': [
    [walkTo(4.5), waitUntil(isOn('far')), ...crossTheGorge, walkTo(31.3)],
    [
      waitUntil(isOn('near')),
      walkTo(6.2),
      fireAt('a', vec(8, 13)),
      walkTo(10.2),
      fireAt('b', vec(25, 6)),
      ...crossTheGorge,
      walkTo(29),
      waitUntil(partnerIsIn(area(25, 7, 34, 9))),
      walkTo(33),
    ],
  ],
  // Only a partner can keep the gate on. One robot fails because the door shuts long before it could land and get there.
  dynamo: [
    [
      fireAt('a', vec(5, 2)),
      fireAt('b', vec(5, 14)),
      holdKeys('left', not(isStanding('me'))),
      waitUntil(partnerIsIn(area(24, 3, 31, 6))),
      holdKeys('right', isStanding('me')),
      dropAt(12, area(24, 3, 31, 6)),
      walkTo(28.2),
    ],
    [
      walkTo(14.5),
      fireAt('a', vec(12, 2)),
      walkTo(19),
      waitUntil(isOn('dynamo')),
      walkTo(29.9),
      fireAt('b', vec(27.3, 10)),
    ],
  ],
};
