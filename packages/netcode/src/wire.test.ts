import { AIM_STEPS, IDLE, MAX_SEATS, MOVE_STEPS } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_AHEAD } from './messages.ts';
import { readClientMessage, readServerMessage, writeClientMessage, writeServerMessage } from './wire.ts';

const record = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const often = (usual, any) => fc.oneof(fc.constant(usual), any);
const axis = often(0, fc.integer({ min: -MOVE_STEPS, max: MOVE_STEPS }));
const buttons = often(0, fc.nat(127));
const keys = { moveX: axis, moveY: axis, aim: often(0, fc.nat(AIM_STEPS - 1)), held: buttons, pressed: buttons };
const input = record({ ...keys, order: fc.constant({ type: 'drag', body: 4, to: [1.5, 2] }) }, Object.keys(keys));
const inputs = fc.array(fc.option(input), { maxLength: MAX_SEATS });
const tick = fc.oneof(fc.nat(300), fc.integer({ min: 0, max: 2 ** 40 }));
const hash = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const settled = often(-1, tick);

const clientMessage = fc.oneof(
  record({ type: fc.constant('inputs'), tick, inputs: fc.array(input, { maxLength: MAX_AHEAD }) }),
  record({ type: fc.constant('resync'), needsLevel: fc.boolean() }),
);
const serverMessage = fc.oneof(
  record({
    type: fc.constant('ticks'),
    tick,
    hash: fc.option(hash),
    tickInputs: fc.array(record({ inputs, commands: fc.subarray([{ type: 'restart' }, { type: 'join', seat: 1 }]) })),
    settled,
    arrival: fc.option(record({ tick, slack: fc.integer().map((eighths) => eighths / 8) })),
  }),
  record({
    type: fc.constant('state'),
    level: fc.constantFrom(null, { name: 'Hall' }),
    state: record({ tick }),
    hash,
    seat: fc.nat(MAX_SEATS - 1),
    inputs,
    settled,
  }),
);

test('a message is read as it was written', () => {
  fc.assert(
    fc.property(clientMessage, (sent) => void expect(readClientMessage(writeClientMessage(sent))).toEqual(sent)),
  );
  fc.assert(
    fc.property(serverMessage, (sent) => void expect(readServerMessage(writeServerMessage(sent))).toEqual(sent)),
  );
});

test("a server's message that is cut short, or goes on, is refused", () => {
  fc.assert(
    fc.property(serverMessage, fc.nat(), (sent, cut) => {
      const bytes = writeServerMessage(sent);
      expect([bytes.slice(0, cut % bytes.length), Uint8Array.of(...bytes, 0)].map(readServerMessage)).toEqual([
        null,
        null,
      ]);
    }),
  );
});

test.each([
  ['a move past full tilt', [{ ...IDLE, moveX: MOVE_STEPS + 1 }]],
  ['an unknown button', [{ ...IDLE, pressed: 128 }]],
  ['an unknown sandbox command', [{ ...IDLE, order: { type: 'win' } }]],
  ['over a second of inputs', Array(MAX_AHEAD + 1).fill(IDLE)],
])("a client's message with %s is refused", (_, inputs) => {
  expect(readClientMessage(writeClientMessage({ type: 'inputs', tick: 1, inputs }))).toBeNull();
});
