import {
  area,
  briskly,
  dropAt,
  fireAt,
  holdKeys,
  isIn,
  isStanding,
  jumpAcross,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';

export default [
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
];
