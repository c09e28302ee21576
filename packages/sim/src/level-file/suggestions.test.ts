import { expect, test } from 'vitest';
import { cube, end, pair, room, spawn } from '../testing/pieces.ts';
import { loadLevel } from './load.ts';

const PLATE = { type: 'plate', id: 'westPlate', at: [7, 1] };
const door = (fields) => ({ type: 'door', at: [10, 2.5], ...fields });

function messageFor(elements, fields = {}) {
  try {
    loadLevel({ format: 1, rows: room(18, 8), elements: [spawn(3), cube(5, 1.4), PLATE, ...elements], ...fields });
  } catch (error) {
    return error.message;
  }
}

test.each([
  ['a type in the wrong case', [{ type: 'Plate' }], '"plate"'],
  ['a type with a letter missing', [{ type: 'dor' }], '"door"'],
  ['a type of two words', [{ type: 'speed_gate' }], '"speedGate"'],
  ['a key', [door({ input: [] })], '"inputs"'],
  ['two keys', [door({ lenght: 2, Slides: 0 })], '"length" and "slides"'],
  ['a key of a nested object', [pair({ ...end(1, 3, 0), widht: 1 }, end(19, 3, 180))], '"width"'],
  ['a choice', [{ ...PLATE, id: 'east', at: [12, 1], needs: 'robots' }], '"robot"'],
  ['an input', [door({ inputs: ['westplate'] })], '"westPlate"'],
  ['a reset', [{ type: 'latch', at: [5, 5], resets: ['wetPlate'] }], '"westPlate"'],
  ['an item', [{ type: 'dispenser', at: [5, 5], item: 'boxx' }], '"box"'],
  ['a choice of a gun', [], '"both"', { guns: [{ fires: 'bth' }] }],
])('%s gets a suggestion', (_, elements, meant, fields) => {
  expect(messageFor(elements, fields).split('; ').at(-1)).toBe(`did you mean ${meant}?`);
});

test.each([
  ['a type like no other', [{ type: 'trampoline' }]],
  ['an empty type', [{ type: '' }]],
  ['a number', [{ type: 7 }]],
  ['a key of another type of element', [door({ leastMas: 2 })]],
  ['an id that is like only that of something which is no switch', [door({ inputs: ['bax'] })]],
  ['one letter', [], { guns: [{ fires: 'c' }] }],
])('%s gets none', (_, elements, fields) => {
  expect(messageFor(elements, fields)).toMatch(/^[^?]*\.$/);
});

test('only the first wrong ids of a level are looked up, so a file full of them is cheap to refuse', () => {
  const inputs = Array.from({ length: 32 }, (_, index) => `westPlate${index}`);
  const lines = messageFor([door({ inputs })]).split('\n');
  expect([lines.length, lines.filter((line) => line.endsWith('?')).length]).toEqual([32, 20]);
});
