// One robot fails because each door wants two plates pressed in the same tick, 18 m or more apart, and there are no things.

import {
  all,
  type Chamber,
  dropAt,
  falls,
  fireAt,
  hasPortal,
  isOn,
  isStanding,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './four-floors.json' with { type: 'json' };

const standsFalling = (way: 'up' | 'left' | 'right') => all(falls('me', way), isStanding('me'));

const first = [
  walkTo(13.2),
  waitUntil(isOn('upright-kept')),
  waitUntil(hasPortal('partner', 'b', vec(26, 7.5))),
  fireAt('a', vec(10.5, 2)),
  fireAt('b', vec(2, 14.5)),
  dropAt(10.5, standsFalling('right')),
  walkTo(11),
  waitUntil(isOn('across-kept')),
  fireAt('a', vec(26, 14.5)),
  fireAt('b', vec(10.5, 2)),
  dropAt(14.5, standsFalling('up')),
  walkTo(29.3),
];

const second = [
  fireAt('a', vec(17.5, 2)),
  fireAt('b', vec(10.5, 2)),
  dropAt(17.5, standsFalling('up')),
  walkTo(14),
  fireAt('a', vec(17.5, 20)),
  fireAt('b', vec(26, 7.5)),
  waitUntil(falls('partner', 'right')),
  dropAt(17.5, standsFalling('left')),
  walkTo(11),
  waitUntil(isOn('across-kept')),
  fireAt('a', vec(2, 7.5)),
  fireAt('b', vec(17.5, 2)),
  dropAt(7.5, standsFalling('up')),
  walkTo(30.8),
];

export const fourFloors: Chamber = {
  id: 'four-floors',
  level: loadLevel(file),
  story: 'You are now four hundred kilometres above the fern. Pour when ready.',
  isTeaching: true,
  solution: [first, second],
};
