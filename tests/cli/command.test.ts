import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { BUNDLE, printed, ROOT, refusal, scratchFolder } from '../support/throughline.ts';

test.runIf(process.platform !== 'win32')('the bundle runs by itself, and gives the package’s version', () => {
  expect(execFileSync(BUNDLE, ['--version'], { encoding: 'utf8' })).toBe(`${manifest.version}\n`);
});

test('help lists the commands', async () => {
  const help = await printed('--help');
  for (const command of ['serve', 'fling', 'simulate', 'check'])
    expect(help).toMatch(new RegExp(`^  ${command} `, 'm'));
});

test('simulate needs no installed library, and so loads no server', () => {
  const folder = scratchFolder();
  cpSync(dirname(BUNDLE), folder, { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const args = [join(folder, 'throughline.js'), 'simulate', join(ROOT, 'examples/ledge.json'), '--seconds', '1'];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toContain('Ran 60 ticks');
});

test.each([
  [['simulat'], "unknown command 'simulat' (did you mean simulate?)"],
  [['\u001b[2J'], "unknown command '\\u001b[2J'"],
  [['fling', '--height', '1', '--colour'], "unknown option '--colour'"],
  [['simulate', 'level.json'], "required option '--seconds <s>' not specified"],
  [['simulate', '--seconds', '1'], "missing required argument 'level'"],
])('%j is refused', async (args, message) => {
  expect(await refusal(args)).toBe(message);
});
