import { expect, test } from 'vitest';
import { area, isLinked, isOn, link, press, respawn, waitUntil, walkThrough, walkTo } from '../script.ts';
import { PLANTED } from '../testing/planted.ts';
import { lateBy } from '../testing/play.ts';
import { expectSolved, expectSolvedWithJitter } from '../testing/soundness.ts';

const soloIn = (level, goals) => ({ id: 'planted', level, solution: [goals] });
const countIn = ({ events }, wanted) => events.filter(({ type }) => type === wanted).length;

test('a robot lets go of the wrong cable, and links two frames', () => {
  const goals = [
    press('right'),
    link('left', 'far'),
    waitUntil(isLinked('far', 'left')),
    walkThrough('left', area(15, 1, 23, 5)),
    walkTo(17),
  ];
  const chamber = soloIn(PLANTED.frames(true), goals);
  const run = expectSolved(chamber, lateBy(30));
  expect([countIn(run, 'pull'), countIn(run, 'link')]).toEqual([2, 1]);
  expectSolvedWithJitter(chamber, 5);
});

test('a robot walks up to a button, presses it and respawns', () => {
  const run = expectSolved(soloIn(PLANTED.respawn(true), [press('button', isOn('button')), respawn(), walkTo(21)]));
  expect([countIn(run, 'press'), countIn(run, 'loss')]).toEqual([1, 1]);
});

test('a press on an element with no button or plug says so', () => {
  expect(() => expectSolved(soloIn(PLANTED.cube(true), [press('plate')]))).toThrow('neither a button nor a door frame');
});
