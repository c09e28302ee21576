// The catch: the bridge crosses the lake, but it leads only to a wall, and the way on is a chimney over the middle.
// A second pair takes the bridge on from where it ends, and is the way up too. At the top, the launcher overshoots into
// a burner, until the same bridge hangs from the ceiling as a wall.
// One robot fails because the only way upstairs is the panel in the chimney, which is seen only from the middle of the
// lake. Moving either end of the pair there takes the bridge away, too far from a shore or a portal for a jump, and the
// acid closes the pair. No floor takes a portal, so there is no fling, and the checkpoint is upstairs.
// The grating in the landing lets a robot that has lost its pair catch the bridge again.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  jumpOnto,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './a-bridge-too-few.json' with { type: 'json' };

const LANDING = area(2, 15, 12, 20);
const UPPER_BRIDGE = area(12, 14, 26, 17);
const YARD = area(28, 12, 35, 15);

const SOURCE = vec(8, 10);
const NEAR_SHORE = vec(2, 5);
const FAR_SHORE = vec(40, 5);
const CHIMNEY = vec(26, 15);
const OVER_YARD = vec(32, 23);

const climbToLanding = [walkThrough('right', UPPER_BRIDGE), walkTo(14)];

const builder = [
  fireAt('a', SOURCE),
  fireAt('b', NEAR_SHORE),
  waitUntil(partnerHasPair(FAR_SHORE, CHIMNEY)),
  ...climbToLanding,
  jumpOnto(vec(11, 15)),
  fireAt('b', OVER_YARD),
  waitUntil(partnerIsIn(area(28, 12, 29.5, 15))),
  dropAt(3, YARD),
  walkTo(30.3),
];

const scout = [
  waitUntil(partnerHasPair(SOURCE, NEAR_SHORE)),
  walkTo(23.2),
  fireAt('b', CHIMNEY),
  fireAt('a', FAR_SHORE),
  ...climbToLanding,
  jumpOnto(vec(11, 15)),
  walkTo(6),
  waitUntil(all(partnerIsIn(LANDING), partnerHasPair(SOURCE, OVER_YARD))),
  dropAt(3, YARD),
  walkTo(28.8),
];

export const aBridgeTooFew: Chamber = {
  id: 'a-bridge-too-few',
  level: loadLevel(file),
  story: 'Take the bridge. Then take it again. We shall also need it later.',
  solution: [builder, scout],
};
