import { execFileSync } from 'node:child_process';
import { createWriteStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hall, json, ROOT, refusal, scratchFile, scratchFolder, start } from '../support/throughline.ts';

const refuse = (path) => refusal(['simulate', path, '--seconds', '1', '--json']);

test.each([
  ['absent.json', 'absent.json: the file does not exist.'],
  ['examples', 'examples: the file is a folder.'],
  ['\u001b[2J\n.json', '\\u001b[2J\\u000a.json: the file does not exist.'],
  ['x'.repeat(300), 'the file cannot be read: name too long.'],
])('a path that gives no file is refused (%#)', async (path, message) => {
  expect(await refuse(path)).toContain(message);
});

test.each([
  ['empty', '', 'the file is empty.'],
  ['too large', ' '.repeat(1_000_001), 'the file is larger than the limit of 1 MB.'],
  ['UTF-16', Buffer.from('\uFEFF{}', 'utf16le'), 'the file must be saved as UTF-8.'],
  ['Latin-1', Buffer.from('{"name": "Café"}', 'latin1'), 'the file must be saved as UTF-8.'],
  ['not JSON', '{\n  "format": 1\n  "rows": []\n}', 'line 3, column 3: the file needs a comma before this.'],
  [
    'not a valid level',
    JSON.stringify({ gravity: -3, ...hall([]) }, null, 2),
    'line 2, column 14: gravity must be at least 0, but is -3.',
  ],
])('a file that is %s is refused', async (_, content, cause) => {
  const path = scratchFile(content);
  expect(await refuse(path)).toBe(`${path}: ${cause}`);
});

test('each problem in a file has its own line', async () => {
  const path = scratchFile(hall([], { gravity: 'low', maxSpeed: 0 }));
  const { code, stderr } = await start(['simulate', path, '--seconds', '1']).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .* gravity must be a number.*\nerror: .* maxSpeed must be at least 1.*\n$/);
});

test.runIf(process.platform !== 'win32')('a pipe is refused at the limit, without waiting for its end', async () => {
  const path = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  const writer = createWriteStream(path);
  onTestFinished(() => void writer.destroy());
  writer.write(' '.repeat(1_000_001));
  expect(await refuse(path)).toContain('larger than the limit of 1 MB');
});

test('a file of exactly the limit, with Windows line ends and a byte-order mark, is the same level', async () => {
  const text = `\uFEFF${readFileSync(join(ROOT, 'examples/dive-20m.json'), 'utf8').replaceAll('\n', '\r\n')}`;
  const padded = scratchFile(text + ' '.repeat(1_000_000 - Buffer.byteLength(text)));
  const run = (path) => json('simulate', path, '--seconds', '2');
  expect(await run(padded)).toEqual(await run('examples/dive-20m.json'));
});
