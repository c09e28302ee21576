import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { elementSchema, levelSchema, loadLevel, readLevel, writeLevel } from '../index.ts';
import { MAYHEM } from '../testing/mayhem.ts';
import { WORKS } from '../testing/works.ts';

const inProject = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

test.each([
  ['mayhem', MAYHEM],
  ['works', WORKS],
])('the %s, saved with or without its defaults, gives one text, which loads as the same level', (_, data) => {
  const { file } = loadLevel(data);
  expect(writeLevel(file)).toBe(writeLevel(data));
  expect(readLevel(writeLevel(file)).file).toEqual(file);
});

test('a level is written in the order of the format, a row or an element to a line', () => {
  const elements = [{ mass: 20, at: [1, 2], size: 1, type: 'cube' }];
  expect(writeLevel({ elements, rows: ['..', '##'], gravity: 20, guns: [{ fires: 'both' }], format: 1 })).toBe(`{
  "format": 1,
  "rows": [
    "..",
    "##"
  ],
  "elements": [
    { "type": "cube", "at": [1, 2], "size": 1 }
  ]
}
`);
});

test('whatever is wrong with a level is saved with it', () => {
  const key = fc.constantFrom('rows', 'elements', 'guns', 'colour', 'name');
  fc.assert(
    fc.property(fc.dictionary(key, fc.jsonValue({ maxDepth: 3 }), { minKeys: 1 }), (fields) => {
      const data = JSON.parse(JSON.stringify({ format: 1, ...fields }));
      expect({ guns: [{}], ...JSON.parse(writeLevel(data)) }).toEqual({ guns: [{}], ...data });
    }),
  );
});

test('the published JSON Schema is up to date (`npx vitest run write.test -u` writes it)', async () => {
  const schema = { title: 'Throughline level, format 1', ...z.toJSONSchema(levelSchema, { io: 'input' }) };
  await expect(`${JSON.stringify(schema, null, 1)}\n`).toMatchFileSnapshot(
    inProject('apps/client/public/level.schema.json'),
  );
});

test('the manual has a sound example of every element', () => {
  const manual = readFileSync(inProject('docs/level-format.md'), 'utf8');
  const examples = manual.match(/^\{ "type".*$/gm).map((line) => elementSchema.parse(JSON.parse(line)).type);
  expect(new Set(examples)).toEqual(new Set(elementSchema.options.map(({ shape }) => shape.type.value)));
});
