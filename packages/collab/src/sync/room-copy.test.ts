import { checkForm, elementSchema, kindOf, LIMITS, writeLevel, ZERO } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { readEdit } from '../document/edit.ts';
import { fieldsOfElement, fieldsOfType } from '../document/fields.ts';
import { SharedLevel } from '../document/shared-level.ts';
import { MAX_DOCUMENT_BYTES, PARTS_PER_BATCH, RefusedUpdate } from './messages.ts';
import { RoomCopy } from './room-copy.ts';
import { Upload } from './upload.ts';

const FIRST = checkForm({ format: 1, rows: ['...', '...'], elements: [{ type: 'spawn', at: [1, 1] }] });

function take(room, update) {
  for (const check of room.checksOf(update)) check();
  return room.stage(update)();
}

/** A room, an editor in step with it, and a way to get the update of something done to the editor's document. */
function opened() {
  const [room, level] = [new RoomCopy(), new SharedLevel()];
  level.doc.clientID = 1;
  level.begin(FIRST);
  take(room, level.save());
  const updateOf = (act) => {
    const before = Y.encodeStateVector(level.doc);
    act(level.doc);
    return Y.encodeStateAsUpdate(level.doc, before);
  };
  const push = (...changes) => updateOf((doc) => doc.getArray('edits').push([JSON.stringify(changes)]));
  return { room, level, updateOf, push };
}

test.each([
  [{ type: 'setting', name: 'gravity', value: -1 }],
  [{ type: 'setting', name: '__proto__.x', value: 1 }],
  [{ type: 'setting', name: 'solution', value: { format: 1, players: [{ steps: [{ time: 9999 }] }] } }],
  [{ type: 'tiles', spans: [[0, 0, '?', 1]] }],
  [{ type: 'tiles', spans: [[0, 0, 'X', 1e9]] }],
  [{ type: 'add', key: 'k', kind: 'cube', fields: [] }],
  [{ type: 'add', key: 'k', kind: 'constructor', fields: [] }],
  [{ type: 'field', key: 'k', kind: 'cube', name: 'at', value: null }],
  [{ type: 'edges', to: { left: 0.5 } }],
  ['text'],
])('the change %j is refused, and an editor that gets it anyway skips it', (change) => {
  const { room, level, push } = opened();
  const update = push(change);
  expect(() => take(room, update)).toThrow('An edit was malformed: it sets something that a level can’t hold.');
  expect([room.read(), level.read().file]).toEqual([FIRST, FIRST]);
});

test.each([
  ['a map', (doc) => doc.getMap('other').set('a', '[]')],
  ['another list', (doc) => doc.getArray('other').push(['[]'])],
  ['an object', (doc) => doc.getArray('edits').push([{}])],
  ['a nested type', (doc) => doc.getArray('edits').push([new Y.Text('a')])],
])('%s is refused', (_name, act) => {
  const { room, updateOf } = opened();
  expect(() => take(room, updateOf(act))).toThrow('something other than a list of edits');
});

test('an update that follows a missing one is refused, and leaves nothing behind', () => {
  const { room, push } = opened();
  const [first, second] = ['A', 'B'].map((value) => push({ type: 'setting', name: 'name', value }));
  expect(() => take(room, second)).toThrow('edits that the room has not seen');
  take(room, first);
  expect(room.read().name).toBe('A');
  expect(take(room, first)).toBeNull();
});

test('damaged bytes are refused or harmless, and the room goes on as its editors do', () => {
  const damage = fc.array(fc.tuple(fc.oneof(fc.nat(14), fc.nat()), fc.oneof(fc.nat(4), fc.nat(255))), { minLength: 1 });
  const run = (hits) => {
    const { room, level, push } = opened();
    const partner = new SharedLevel();
    partner.load(level.save());
    const update = push({ type: 'setting', name: 'name', value: 'New' });
    for (const [at, byte] of hits.slice(0, 2)) update[at % update.length] = byte;
    try {
      const news = take(room, update);
      if (news) partner.load(news);
    } catch (error) {
      expect(error).toBeInstanceOf(RefusedUpdate);
    }
    expect(room.read()).toEqual(partner.read().file);
  };
  fc.assert(fc.property(damage, run), { numRuns: 5 * fc.readConfigureGlobal().numRuns });
});

test('valid edits that pass a limit together give a level within it', () => {
  const { room, push } = opened();
  const add = (kind, key, ...fields) => ({ type: 'add', key, kind, fields: [['at', [1, 1]], ...fields] });
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  take(room, push({ type: 'edges', to: { right: 1000 } }, { type: 'edges', to: { top: 1000 } }));
  take(
    room,
    push(add('door', 'd'), ...many(40, (to) => ({ type: 'wire', key: 'd', name: 'inputs', to: `${to}`, isOn: true }))),
  );
  take(room, push(...many(600, (index) => add('lamp', `${index}`))));
  const { rows, elements } = room.read();
  expect([rows[0].length, rows.length, elements.length, elements[1].inputs.length]).toEqual([
    1000,
    2,
    LIMITS.elements,
    32,
  ]);

  // Short keys stand for long ids, so a small history can describe too large a file.
  const wires = many(32, String);
  take(
    room,
    push(
      ...many(490, (index) =>
        add('latch', `${index}`, ['id', `${index}`.padEnd(64, 'x')], ['inputs', wires], ['resets', wires]),
      ),
    ),
  );
  expect(writeLevel(room.read()).length).toBeLessThan(LIMITS.fileBytes);
});

test('any type of element stays valid with every field unset that may be', () => {
  const { room, level, push } = opened();
  for (const kind of elementSchema.options.map(({ shape }) => shape.type.value)) {
    const fields = [...fieldsOfElement(elementSchema.parse({ type: kind, ...kindOf({ type: kind }).example }))];
    const unsets = [...fieldsOfType(kind).keys()].map((name) => ({
      type: 'field',
      key: kind,
      kind,
      name,
      value: null,
    }));
    take(
      room,
      push({ type: 'add', key: kind, kind, fields }, ...unsets.filter((one) => readEdit(JSON.stringify([one])))),
    );
  }
  expect(level.read().file.elements).toHaveLength(1 + elementSchema.options.length);
});

test('the history is bounded', () => {
  const { room, push } = opened();
  const fill = () => take(room, push(...Array(100).fill({ type: 'tiles', spans: [[0, 0, 'X.'.repeat(500), 1]] })));
  for (let bytes = 0; bytes < 0.9 * MAX_DOCUMENT_BYTES; ) bytes += fill().length;
  expect(() => [fill(), fill()]).toThrow('has reached 1.5 MB');
});

test('a fill of the largest level is a small edit', () => {
  const level = new SharedLevel();
  level.begin({ ...FIRST, rows: Array(250).fill('.'.repeat(400)) });
  const [before, size] = [level.read(), level.save().length];
  level.revise(before, { ...before, file: { ...before.file, rows: Array(250).fill('X'.repeat(400)) }, shift: ZERO });
  expect(level.save().length - size).toBeLessThan(5000);
  expect(new Set(level.read().file.rows)).toEqual(new Set(['X'.repeat(400)]));
});

test('an editor must wait after each batch of parts', () => {
  const [upload, part] = [new Upload(), { type: 'edit', part: Uint8Array.of(7), isLast: false }];
  expect(Array.from({ length: PARTS_PER_BATCH }, () => upload.add(part)).at(-1)).toBe('batch');
  upload.allowBatch();
  expect(upload.add({ ...part, isLast: true })).toEqual(new Uint8Array(PARTS_PER_BATCH + 1).fill(7));
  expect(() => upload.add(part)).toThrow('before the room was ready');
});
