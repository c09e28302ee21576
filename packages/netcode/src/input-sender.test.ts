import { BUTTON, IDLE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { InputSender } from './input-sender.ts';

/** The ticks in each message, for inputs by tick that are added one at a time. */
function messagesFor(inputs, heard = 0) {
  const sent = [];
  const sender = new InputSender(({ tick, inputs }) => sent.push(inputs.map((_, index) => tick + index).join('+')));
  for (const [tick, input] of Object.entries(inputs)) {
    sender.add(Number(tick), { ...IDLE, aim: Number(tick), ...input });
    sender.sendIfDue(heard);
  }
  return sent;
}

test('the inputs of one turn share a message, whichever ticks the turns end on', () => {
  const aiming = { 11: {}, 12: {}, 13: {}, 14: {} };
  expect([messagesFor(aiming, 4), messagesFor(aiming, 5)]).toEqual([
    ['11+12', '13+14'],
    ['11', '12+13'],
  ]);
});

test('a press or a turn leaves at once, and a change of tilt does not', () => {
  const inputs = { 1: { pressed: BUTTON.fireA }, 2: {}, 3: { moveX: 90 }, 4: { moveX: 95 }, 5: { moveX: 99 }, 6: {} };
  expect(messagesFor(inputs)).toEqual(['1', '2', '3', '4', '5+6']);
});

test('an input keeps its tick when the next ones are skipped', () => {
  expect(messagesFor({ 1: {}, 7: {}, 8: {} })).toEqual(['1', '7+8']);
});
