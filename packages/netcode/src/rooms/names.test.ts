import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH, tidyName } from './names.ts';

test.each(['Zoë', '李小龍', 'नमस्ते', 'می\u200cخواهم', '👩‍👩‍👧‍👦 Sam', '<b>&amp;</b>'])('%s is kept as it is', (name) =>
  expect(tidyName(name)).toBe(name),
);

test.each([
  ['  Ada \t\n Byron ', 'Ada Byron'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202eevil\u001b[2J\u0000', 'evil[2J'],
  ['\u200b\u3164\u200d \u0301', ''],
  ['a\ud83d', 'a'],
  [`x${'\u0489'.repeat(500)}y`, `x${'\u0489'.repeat(4)}y`],
  ['🙂'.repeat(99), '🙂'.repeat(MAX_NAME_LENGTH)],
])('%j is tidied', (typed, name) => expect(tidyName(typed)).toBe(name));

test('a tidy name is one short line, and the room makes the same of it as the page did', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (typed) => {
      const name = tidyName(typed);
      expect(name).toMatch(/^[^\p{Cc}\p{Cs}\u2028\u2029]{0,128}$/u);
      expect(tidyName(name)).toBe(name);
    }),
  );
});
