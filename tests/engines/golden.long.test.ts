import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GOLDEN, playGolden } from '../../packages/sim/src/testing/golden.ts';
import { bundleGolden } from '../support/golden-page.ts';
import { scratchFolder, start } from '../support/throughline.ts';
import { armProgram, unpackedProgram } from './programs.ts';

const JSC = ['jsc', 'libjavascriptcoregtk-4.0-bin'];

/** How much of the golden run is played under emulation, where all of it would take many minutes. */
const EMULATED_SHARE = 0.1;

/** `command` runs a JavaScript module that is given as its last argument. */
async function hashFrom(command, share, env = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'golden.mjs'), await bundleGolden());
  writeFileSync(
    join(cwd, 'main.mjs'),
    `import { playGolden } from './golden.mjs'; (globalThis.print ?? console.log)(playGolden(${share}).hash);`,
  );
  const { code, stdout, stderr } = await start(['main.mjs'], env, { command, cwd }).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout.trim();
}

function emulated(skip, name, debianPackage) {
  const qemu = unpackedProgram(skip, 'qemu-aarch64-static', 'qemu-user-static');
  const { path, root } = armProgram(skip, name, debianPackage);
  // QEMU's default processor has pointer authentication, which is slow to emulate.
  return [qemu.path, '-cpu', 'cortex-a72', '-L', root, path];
}

test('JavaScriptCore gives the golden hash', async ({ skip }) => {
  const { path, env } = unpackedProgram(skip, ...JSC);
  expect(await hashFrom([path, '-m'], 1, env)).toBe(GOLDEN.hash);
});

test('JavaScriptCore on emulated arm64 agrees with this Node on a short golden run', async ({ skip }) => {
  expect(await hashFrom([...emulated(skip, ...JSC), '-m'], EMULATED_SHARE)).toBe(playGolden(EMULATED_SHARE).hash);
});
