// The catch: straight through, the key arrives with the hand that the lock wants, but too small. Either side cupboard
// changes its size, but mirrors it too, so both are needed, and both shrink it. Crossed from bottom to top, a cupboard
// enlarges instead. Nothing in the room says what a chain of four links adds up to, but the view down the first frame
// shows the lock as the key will meet it.
// One robot fails because the key and the first half of the chain are on one switchboard, and the second half is on the
// other, behind two shut doors.

import { all, type Chamber, isLinked, isOn, link, loadLevel, press, waitUntil, walkTo } from '../../script.ts';
import file from './made-to-measure.json' with { type: 'json' };

const west = [
  link('b', 'd'),
  link('c', 'a'),
  waitUntil(all(isLinked('e', 'f'), isLinked('g', 'h'))),
  press('recall'),
  waitUntil(isOn('lock')),
  walkTo(20.3),
];

const east = [link('e', 'f'), link('g', 'h'), waitUntil(isOn('lock')), walkTo(21.7)];

export const madeToMeasure: Chamber = {
  id: 'made-to-measure',
  level: loadLevel(file),
  story: 'I had a key cut for the garden. I gave the measurements from memory, in a mirror.',
  keyElements: ['key'],
  solution: [west, east],
};
