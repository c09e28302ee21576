import { readRequest } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

const numbered = (number) => ({ type: 'password', password: String(number) });

function connection() {
  const room = {
    sent: [],
    sendBytes: (_, bytes) => room.sent.push(Number(readRequest(bytes).password)),
    ping: (answer) => Object.assign(room, { answer }),
  };
  return room;
}

test('what a dead connection swallowed, and what was asked with none, arrives in order on the next', () => {
  const [outbox, dead, next] = [new Outbox(), connection(), connection()];
  outbox.connect(dead);
  outbox.add(numbered(1));
  dead.answer();
  outbox.add(numbered(2));
  outbox.connect(null);
  outbox.add(numbered(3));
  outbox.connect(next);
  dead.answer();
  expect([dead.sent, next.sent, outbox.isPending.value]).toEqual([[1, 2], [2], true]);
  next.answer();
  next.answer();
  expect([next.sent, outbox.isPending.value]).toEqual([[2, 3], false]);
});
