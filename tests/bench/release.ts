// Release 0.1.0, built from git beside the present code, so that a benchmark can run the two in turn.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const COMMIT = '42f922e';

const FOLDER = resolve('node_modules/.cache', `release-${COMMIT}`);

const ENTRY = `
  export * as sim from '@throughline/sim';
  export * as campaign from '@throughline/campaign';
  export { Network } from './packages/netcode/src/testing/network.ts';
`;

async function buildRelease() {
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT, 'packages', 'tsconfig.base.json'], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', FOLDER], { input });
  writeFileSync(resolve(FOLDER, 'entry.js'), ENTRY);
  const { build } = await import('vite');
  await build({
    configFile: false,
    root: FOLDER,
    logLevel: 'warn',
    resolve: { alias: [{ find: /^@throughline\/(\w+)$/, replacement: resolve(FOLDER, 'packages/$1/src/index.ts') }] },
    build: { ssr: 'entry.js', target: 'node20', rolldownOptions: { output: { entryFileNames: 'release.mjs' } } },
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  });
}

/** Gives its `sim` and `campaign` packages and its virtual `Network`, bundled as the benchmarks are. */
export async function importRelease() {
  const bundle = resolve(FOLDER, 'dist/release.mjs');
  if (!existsSync(bundle)) await buildRelease();
  return import(pathToFileURL(bundle).href);
}
