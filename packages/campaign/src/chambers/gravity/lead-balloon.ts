// The catch: no robot fits these portals, and neither can mend its own bridge. A cube’s weight is a force that can be
// pointed anywhere: sideways it knocks down the drawbridge, and upward it holds up the trapdoor.
// One robot fails because each bank is 9 m from the island, and its bridge can be mended only from elsewhere. The west
// bank has no cube. The east bank's cube and shots cannot pass its fizzler, and the only panel that they reach through
// the roof sends the cube high over the trapdoor. No robot fits a portal.

import {
  aim,
  all,
  bodyIs,
  type Chamber,
  drop,
  fireAt,
  grab,
  isStill,
  jumpAcross,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './lead-balloon.json' with { type: 'json' };

const isLevel = (plank: string) =>
  all(
    bodyIs(plank, ({ angle }) => Math.abs(Math.sin(angle)) < 0.06),
    isStill(plank),
  );

// Opening the floor under a cube is easier than posting it through so small a portal.
const west = [
  waitUntil(isLevel('drawbridge')),
  jumpAcross(6.6, 11),
  walkTo(16.4),
  grab('balloon'),
  walkTo(24.5),
  fireAt('b', vec(28.4, 2)),
  aim('left'),
  walkTo(21.6),
  waitUntil(isStill('balloon')),
  drop(),
  fireAt('a', vec(20.5, 7)),
  walkTo(23.6),
];

const east = [
  fireAt('b', vec(42, 13.5)),
  grab('hammer'),
  aim('right'),
  waitUntil(isStill('hammer')),
  drop(),
  fireAt('a', vec(39.45, 7)),
  waitUntil(isLevel('trapdoor')),
  walkTo(25.2),
];

export const leadBalloon: Chamber = {
  id: 'lead-balloon',
  level: loadLevel(file),
  story: 'The water is not falling. It has formed a ball, and seems to be following you.',
  keyElements: ['hammer', 'balloon'],
  solution: [west, east],
};
