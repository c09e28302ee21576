// The catch: the ball opens the door as it passes, but it wins the race there by far. Sent round in a circle it waits,
// but only until the fizzler closes the pair, which is still too soon. So the ball is taken out of the race: it is sent
// ahead to the lower deck, where it needs no portal to wait, and is started again from there.

import {
  aim,
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  hasCrossed,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './scenic-route.json' with { type: 'json' };

const [TRACK_FLOOR, TRACK_WALL, DECK_WALL] = [vec(8, 2), vec(2, 4.6), vec(6, 8)];
const BY_THE_DOOR = vec(21, 7);

const route = [
  walkTo(23.5),
  fireAt('a', TRACK_FLOOR),
  fireAt('b', DECK_WALL),
  walkTo(30),
  waitUntil(hasCrossed('ball', 1)),
  dropAt(7.5, area(6, 7, 20, 9)),
  grab('ball'),
  walkTo(23.6),
  fireAt('b', TRACK_WALL),
  fireAt('a', BY_THE_DOOR),
  aim('left'),
  carryTo('ball', 21.4),
  drop(),
  walkTo(28.5),
];

export const scenicRoute: Chamber = {
  id: 'scenic-route',
  level: loadLevel(file),
  story: 'I have found a scenic alternative. It is for the ball. You may take the long way.',
  keyElements: ['ball'],
  solution: [route],
};
