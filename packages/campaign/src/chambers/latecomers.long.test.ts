// A third and a fourth robot join at the worst time: the first two are at the exit, and their portals fill the panels.

import { expect, test } from 'vitest';
import {
  after,
  all,
  area,
  bodyIs,
  briskly,
  dropAt,
  falls,
  fireAt,
  hasScale,
  holdKeys,
  isIn,
  isOn,
  isPowered,
  isStanding,
  jumpAcross,
  jumpOnto,
  link,
  press,
  respawn,
  statusIs,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../script.ts';
import { latecomersFailure } from '../testing/latecomers.ts';
import { CO_OP_CHAMBERS, chamberNamed } from './index.ts';

const standsFalling = (way) => all(falls('me', way), isStanding('me'));
const standsIn = (...box) => all(isIn('me', area(...box)), isStanding('me'));

/** Keeps walking for three seconds, and so closes up on whoever is ahead. */
const queue = (way) => holdKeys(way, after(180));

/** A stage for each of the seats in turn, by one route. */
const inTurn = (seats, ...route) => seats.map((seat) => ({ [seat]: route }));

const STAGES = {
  'top-shelf': [
    { 0: [walkTo(15.8)], 1: [walkTo(17.3)] },
    { 2: [queue('left'), queue('left')], 3: [queue('left'), queue('left')] },
  ],
  'after-you': [
    { 3: [fireAt('a', vec(1, 14))] },
    { 2: [walkTo(3)], 3: [dropAt(14.5, area(4, 7, 31, 11)), fireAt('b', vec(10.5, 11))] },
    { 0: [walkTo(27)], 2: [walkThrough('left', area(4, 7, 31, 11))] },
    ...inTurn([3, 2], dropAt(25.5, area(3, 1, 29, 5)), queue('right')),
  ],
  'rush-hour': [
    ...inTurn(
      [2, 3],
      walkThrough('left', area(2, 2, 30, 5)),
      walkTo(9),
      briskly(waitUntil(isOn('first-plate'))),
      walkTo(15),
      briskly(waitUntil(isOn('second-plate'))),
      walkTo(21),
      briskly(waitUntil(isOn('third-plate'))),
      walkThrough('right', area(17, 10, 30, 15)),
      queue('left'),
    ),
  ],
  'on-three': [{ 1: [walkTo(31.8)] }, ...inTurn([3, 2], dropAt(36.5, area(31, 2, 38, 6)), queue('left'))],
  jackpot: [
    { 0: [queue('left')], 1: [queue('left')] },
    { 3: [dropAt(25, area(23, 2, 37, 7)), walkTo(24), queue('left')] },
    {
      2: [
        walkTo(6.5),
        fireAt('b', vec(13, 23)),
        walkTo(5),
        fireAt('a', vec(3, 9)),
        dropAt(3, isIn('me', area(12, 16, 26, 23))),
        dropAt(25, area(23, 2, 37, 7)),
        walkTo(24),
        queue('left'),
      ],
    },
  ],
  'long-way-down': [{ 0: [walkTo(30.2)] }, ...inTurn([3, 2], dropAt(10, area(19, 6, 31, 9)), queue('right'))],
  'air-mail': [
    { 0: [queue('right')], 1: [queue('right')] },
    { 2: [queue('right'), queue('right')], 3: [queue('right'), queue('right')] },
  ],
  'wait-for-it': [
    { 0: [walkTo(32.5)] },
    ...inTurn(
      [3, 2],
      holdKeys('right', isIn('me', area(13.3, 0, 27, 14))),
      holdKeys('right', isIn('me', area(21, 0, 27, 14)), { jump: true }),
      holdKeys(
        null,
        bodyIs('me', ({ velocity }) => velocity.y > 5),
      ),
      holdKeys('right', standsIn(27, 7, 36, 9)),
      queue('right'),
    ),
  ],
  'speed-limit': inTurn(
    [2, 3],
    dropAt(5, area(4, 2, 6, 3)),
    press(vec(3.7, 4), isOn('fuse')),
    holdKeys(null, isIn('me', area(22, 13, 30, 19))),
    queue('right'),
  ),
  'compound-interest': [
    { 0: [walkTo(25.3)] },
    { 3: [walkTo(7.5), fireAt('a', vec(10, 2)), walkTo(8), fireAt('b', vec(14, 2))] },
    ...inTurn(
      [3, 2],
      dropAt(10, isIn('me', area(12, 11.5, 16, 15))),
      holdKeys('right', isIn('me', area(16, 10, 35, 13))),
      dropAt(28, isIn('me', area(23, 21, 35, 24))),
      queue('left'),
    ),
  ],
  'pass-it-on': [
    { 0: [dropAt(40.5, area(35, 2, 42, 4)), walkTo(39)] },
    { 3: [jumpAcross(20, 26), dropAt(40.5, area(35, 2, 42, 5))] },
    { 1: [walkTo(36.6)], 0: [walkTo(37.9)], 3: [walkTo(39.2)] },
    { 2: [jumpAcross(20, 26), dropAt(40.5, area(35, 2, 42, 5)), queue('left')] },
  ],
  'return-to-sender': [{ 2: [dropAt(12.5, area(6, 2, 27, 8))], 3: [dropAt(19.5, area(6, 2, 27, 8)), queue('left')] }],
  'a-bridge-too-few': [
    { 0: [respawn(), walkTo(9)] },
    { 2: [fireAt('a', vec(8, 10)), fireAt('b', vec(2, 5))] },
    { 0: [walkTo(5)] },
    { 3: [walkThrough('right', area(12, 14, 26, 17)), walkTo(14), jumpOnto(vec(11, 15)), walkTo(7)] },
    { 2: [walkThrough('right', area(12, 14, 26, 17)), walkTo(14), jumpOnto(vec(11, 15)), fireAt('b', vec(32, 23))] },
    ...inTurn([0, 3, 2], dropAt(3, area(28, 12, 35, 15)), queue('left')),
  ],
  'throw-shade': [
    { 1: [waitUntil(statusIs('lift', ({ travelled }) => travelled === 8)), walkTo(35.6)] },
    ...inTurn(
      [2, 3],
      dropAt(25, area(23, 3, 38, 9)),
      walkTo(24.3),
      briskly(waitUntil(statusIs('lift', ({ travelled }) => travelled === 0))),
      jumpAcross(25.5, 32.5),
      waitUntil(statusIs('lift', ({ travelled }) => travelled === 8)),
      queue('right'),
    ),
  ],
  'back-seat-driver': [
    { 1: [walkTo(6), fireAt('b', vec(2, 7))] },
    { 0: [waitUntil(isStanding('me')), jumpAcross(3.6, 9)] },
    ...[2, 3].flatMap((seat) => [
      { 1: [fireAt('b', vec(2, 7))] },
      { [seat]: [dropAt(10, isIn('me', area(31, 19.5, 33, 21)))] },
      {
        1: [fireAt('b', vec(36, 20))],
        [seat]: [
          briskly(waitUntil(isIn('me', area(2, 17, 14, 21)))),
          holdKeys('down', isStanding('me')),
          walkTo(seat === 2 ? 16 : 14.7),
        ],
      },
    ]),
    { 0: [walkTo(13.4)], 1: [walkTo(12.2)] },
  ],
  'pull-the-rug': [
    { 0: [jumpOnto(vec(34, 19))] },
    ...inTurn(
      [3, 2],
      holdKeys('right', isIn('me', area(24, 4, 38, 7.5))),
      briskly(waitUntil(isIn('me', area(2, 20.8, 4, 23)))),
      walkThrough('right', area(4, 20, 9, 23)),
      walkTo(30),
      holdKeys('right', after(180), { jump: true }),
    ),
  ],
  'little-and-large': [
    { 0: [walkTo(39)], 1: [walkTo(35.4)] },
    ...inTurn(
      [2, 3],
      walkThrough('left', hasScale('me', 0.5)),
      dropAt(9.5, area(5, 2, 14, 3)),
      walkThrough('right', hasScale('me', 1)),
      queue('left'),
    ),
  ],
  'heavy-landing': [
    { 1: [walkTo(35.4)] },
    ...inTurn(
      [2, 3],
      walkThrough('left', hasScale('me', 0.5)),
      dropAt(27.5, isIn('me', area(26, 10, 29, 20))),
      holdKeys('right', isIn('me', area(29, 9, 38, 13))),
      queue('right'),
    ),
  ],
  'mind-the-gap': [
    ...[3, 2].flatMap((seat) => [
      { 0: [walkTo(19.8)] },
      { [seat]: [jumpAcross(13.8, 19.8), jumpAcross(19.9, 24)] },
      { 0: [walkTo(31.8)] },
      { [seat]: [jumpAcross(25.8, 31.8), jumpAcross(31.9, 36), walkTo(seat === 3 ? 41 : 39.5)] },
    ]),
    { 1: [walkTo(41)] },
    { 3: [dropAt(43, area(41, 1, 44, 5))] },
    { 3: [walkTo(42.2)] },
    { 2: [dropAt(43, area(41, 1, 44, 5))] },
    { 0: [queue('right')] },
  ],
  'four-floors': [
    {
      2: [waitUntil(standsFalling('left'))],
      3: [waitUntil(standsFalling('right'))],
      0: [walkTo(29.3)],
      1: [walkTo(30.8)],
    },
    { 2: [dropAt(7.5, standsFalling('up')), queue('right')] },
    { 3: [dropAt(14.5, standsFalling('up')), queue('right'), queue('right')] },
  ],
  'lead-balloon': [{ 2: [walkTo(5), jumpAcross(6.6, 11), walkTo(22.4)], 3: [queue('left'), queue('left')] }],
  'looking-glass': [{ 2: [queue('right')], 3: [queue('right')], 0: [queue('right')], 1: [queue('right')] }],
  'sole-mates': [
    { 0: [walkTo(29)], 1: [walkTo(29)] },
    ...inTurn(
      [3, 2],
      dropAt(19.5, area(16, 2, 21, 7)),
      dropAt(13, standsFalling('up')),
      walkTo(5),
      waitUntil(standsIn(4, 17, 9, 19)),
      walkTo(21),
      jumpOnto(vec(24.5, 19)),
      queue('right'),
    ),
  ],
  'extension-lead': [
    { 0: [walkTo(32.6)], 1: [walkTo(33.9)] },
    ...inTurn([2, 3], walkThrough('left', area(30, 9, 38, 13)), queue('left')),
  ],
  'please-hold': [
    { 0: [walkTo(34.3)], 1: [link('e', 'f')] },
    { 2: [walkThrough('right', area(22, 4, 28, 7)), walkTo(23.5)] },
    { 1: [link('f', 'g')] },
    { 2: [walkThrough('left', falls('me', 'up')), waitUntil(standsFalling('up'))] },
    { 1: [link('f', 'h'), walkTo(34)] },
    { 2: [walkThrough('left', area(34, 3, 40, 6)), dropAt(39.2, area(25, 11, 40, 14)), walkTo(35.5)] },
    { 3: [walkThrough('right', area(25, 11, 40, 14)), walkTo(32.5)] },
  ],
  'multi-storey': [
    { 0: [walkTo(18.9)], 1: [walkTo(20.2)] },
    ...inTurn([3, 2], walkThrough('right', area(24, 12.7, 27, 15)), jumpOnto(vec(22.8, 13)), queue('left')),
  ],
  'vanishing-point': [
    { 1: [walkTo(17.3)] },
    ...inTurn(
      [3, 2],
      dropAt(19, falls('me', 'right')),
      waitUntil(
        all(
          bodyIs('me', ({ scale }) => scale < 0.35),
          standsIn(22, 9, 25, 18),
        ),
      ),
      walkTo(9.5),
      waitUntil(isPowered('hatch')),
      walkThrough('down', area(12, 2, 23, 6)),
      walkTo(18),
      queue('left'),
    ),
  ],
};

test.each(CO_OP_CHAMBERS)('all four get out of $id', (chamber) => {
  expect(latecomersFailure(chamber, STAGES[chamber.id] ?? [])).toBeNull();
});

test('newcomers who stay at their spawns hold the exit up', () => {
  expect(latecomersFailure(chamberNamed('on-three'), [{ 1: [walkTo(31.8)] }])).toMatch(/the exit still waits/);
});
