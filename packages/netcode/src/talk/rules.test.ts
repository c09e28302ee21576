import { expect, test } from 'vitest';
import { TalkRules } from './rules.ts';

const chat = (text) => ({ type: 'chat', text });
const COUNTDOWN = { type: 'countdown' };
const PING = { type: 'ping', kind: 'look', at: { x: 1, y: 2 }, startTick: 0 };

test.each([
  ['<b>hi</b> &amp;', '<b>hi</b> &amp;'],
  ['  two\r\nlines\u0000\u001b[0m\u2028', 'two lines [0m'],
  ['\u202eleft', 'left'],
  ['👩‍🔬 שלום', '👩‍🔬 שלום'],
  ['😀'.repeat(200), '😀'.repeat(200)],
])('chat %# is passed on as one line of text', (text, passed) => {
  expect(new TalkRules().answer(2, chat(text), 0)).toEqual({ type: 'chat', seat: 2, text: passed });
});

test.each([
  ['x'.repeat(201), 'tooLong'],
  [' \n\u202e', 'empty'],
])('chat %# is refused, and handed back whole', (text, reason) => {
  expect(new TalkRules().answer(0, chat(text), 0)).toEqual({ type: 'refusal', reason, request: chat(text) });
});

test.each([
  [chat('hi'), 6, 600],
  [PING, 8, 300],
])('past its rate %j is refused, for that seat alone and only for a while', (request, count, ticks) => {
  const rules = new TalkRules();
  const reasonAt = (tick, seat = 0) => rules.answer(seat, request, tick).reason;
  expect(Array.from({ length: count + 1 }, () => reasonAt(0))).toEqual([...Array(count), 'tooOften']);
  expect([reasonAt(1, 1), reasonAt(ticks - 1), reasonAt(ticks)]).toEqual([undefined, 'tooOften', undefined]);
});

test('a countdown names its tick, and only its starter can call it off', () => {
  const rules = new TalkRules();
  expect(rules.answer(0, COUNTDOWN, 100)).toEqual({ type: 'countdown', seat: 0, goTick: 310 });
  expect(rules.answer(1, COUNTDOWN, 309).reason).toBe('counting');
  expect(rules.answer(1, COUNTDOWN, 310).goTick).toBe(520);
  expect(rules.answer(1, COUNTDOWN, 311).goTick).toBeNull();
  expect(rules.countdownAt(312)).toBeNull();
});

test('starting and stopping countdowns without end is refused', () => {
  const rules = new TalkRules();
  const replies = Array.from({ length: 9 }, (_, tick) => rules.answer(0, COUNTDOWN, tick));
  expect(replies.map(({ reason }) => reason)).toEqual([...Array(8), 'tooOften']);
});
