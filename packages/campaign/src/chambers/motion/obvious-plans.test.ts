// In each of these chambers the plan that comes to mind first must fail, or its catch is never met.

import { expect, test } from 'vitest';
import { after, area, dropAt, fireAt, holdKeys, pause, statusIs, until, vec, walkTo } from '../../script.ts';
import { eventsOf, play } from '../../testing/play.ts';
import { goSlow } from './go-slow.ts';
import { returnTicket } from './return-ticket.ts';
import { rightOfWay } from './right-of-way.ts';
import { throughTrain } from './through-train.ts';

const WATCHED_TICKS = 600;

const playPlan = (chamber, ...solution) => play({ ...chamber, solution }).slice(0, WATCHED_TICKS);
const greatest = (states, seat, axis) => Math.max(...states.map(({ bodies }) => bodies[seat].position[axis]));

test('in Right of way, being run over lifts a robot less than half way', () => {
  const bystander = [fireAt('a', vec(8, 3)), walkTo(24), fireAt('b', vec(26.5, 2)), walkTo(17)];
  const states = playPlan(rightOfWay, bystander, [pause(240), walkTo(32.5)]);
  expect(eventsOf(states, 'crossing')).not.toHaveLength(0);
  expect(greatest(states, 0, 'y')).toBeLessThan(4.6);
});

test('in Express delivery, the hammer hardly lifts a robot of the usual pace', () => {
  const hasty = [walkTo(16.5), fireAt('b', vec(19.5, 3)), fireAt('a', vec(8, 6.5)), dropAt(19.5, area(2, 3, 11, 4))];
  const states = playPlan(goSlow, hasty, [pause(300), walkTo(30)]).slice(300);
  expect(eventsOf(states, 'crossing')).not.toHaveLength(0);
  expect(greatest(states, 0, 'y')).toBeLessThan(7);
});

test('in Return ticket, a run out of the top of the van, parked at the end of the line, falls short', () => {
  const parked = statusIs('van', ({ travelled }) => travelled === 7);
  const runner = [fireAt('a', vec(5, 2.7)), fireAt('b', vec(5, 15.3)), pause(180), holdKeys('left', after(180))];
  const driver = [pause(120), until(parked, walkTo(20)), walkTo(18)];
  const states = playPlan(returnTicket, runner, driver);
  expect(greatest(states, 0, 'y')).toBeGreaterThan(14);
  expect(states.at(-1).bodies[0].position.y).toBeLessThan(4);
});

test('in Staff shortage, a plain tram pushes its driver off the plate before it gets to the acid', () => {
  const states = playPlan(throughTrain, [walkTo(20.3)], [pause(60), walkTo(8.9)]);
  const tram = throughTrain.level.file.elements.findIndex(({ id }) => id === 'tram');
  const farthest = Math.max(...states.map(({ statuses }) => statuses[tram].travelled));
  expect(farthest).toBeGreaterThan(10);
  expect(farthest).toBeLessThan(13);
});
