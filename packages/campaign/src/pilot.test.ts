import { AIM_STEPS, BUTTON, IDLE, startState, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { chamberNamed, Pilot } from './index.ts';
import { waitUntil, walkTo } from './script.ts';
import { eventsOf, play } from './testing/play.ts';

const chamber = chamberNamed('top-shelf');

test('refuses a seat that has no part', () => {
  expect(() => new Pilot(chamber, 2)).toThrow('no part for seat 2');
});

test('does nothing while its robot is absent', () => {
  expect(new Pilot(chamber, 1).next(startState(chamber.level, [0]))).toEqual(IDLE);
});

test('starts again when the chamber does', () => {
  const states = play(chamber, { commands: (tick) => (tick === 500 ? [{ type: 'restart' }] : []) });
  expect(eventsOf(states, 'grab')).toHaveLength(2);
  expect(eventsOf(states, 'solved')).toHaveLength(1);
});

test('waits for a partner who joins late', () => {
  const states = play(chamber, { seats: [1], commands: (tick) => (tick === 300 ? [{ type: 'join', seat: 0 }] : []) });
  expect(eventsOf(states, 'solved')).toHaveLength(1);
});

test('ignores a signal that is taken back within 250 ms, and acts on one that lasts', () => {
  const signal = ({ state: { tick } }) => tick < 15 || tick >= 60;
  const pilot = new Pilot({ ...chamber, solution: [[waitUntil(signal), walkTo(3)], []] }, 0);
  const start = startState(chamber.level, [0]);
  const moves = Array.from({ length: 120 }, (_, tick) => pilot.next({ ...start, tick }).moveX);
  expect(moves.findIndex((move) => move !== 0)).toBeGreaterThan(60);
});

test('shoots again if a shot is lost', () => {
  const pilots = [0, 1].map((seat) => new Pilot(chamber, seat));
  let state = startState(chamber.level, [0, 1]);
  let presses = 0;
  while (state.robots[1].portals[0] === null && state.tick < 600) {
    const [first, second] = pilots.map((pilot) => pilot.next(state));
    if (second.pressed === BUTTON.fireA) presses += 1;
    state = step(chamber.level, state, [first, presses > 1 ? second : { ...second, pressed: 0 }]);
  }
  expect(presses).toBe(2);
  expect(state.robots[1].portals[0]).not.toBeNull();
});

test('turns its aim, and never snaps it', () => {
  const pilot = new Pilot(chamber, 1);
  const aims = play(chamber).map((state) => pilot.next(state).aim);
  const turns = aims.slice(1).map((aim, index) => Math.abs(aim - aims[index]));
  const sharpest = Math.max(...turns.map((turn) => Math.min(turn, AIM_STEPS - turn)));
  expect(sharpest).toBeGreaterThan(0);
  expect(sharpest).toBeLessThan(AIM_STEPS / 36);
});
