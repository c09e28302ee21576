// Release 0.1.0, built from git beside the present code, so that a benchmark can run the two in turn.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const COMMIT = '42f922e';

const FOLDER = resolve('node_modules/.cache', `release-${COMMIT}`);

const SOURCES = ['packages', 'apps/cli', 'apps/server', 'package.json', 'tsconfig.base.json'];

const ENTRY = `
  export * as sim from '@throughline/sim';
  export * as campaign from '@throughline/campaign';
  export { Network } from './packages/netcode/src/testing/network.ts';
`;

const alias = [
  { find: '@throughline/server', replacement: resolve(FOLDER, 'apps/server/src/index.ts') },
  { find: /^@throughline\/(\w+)$/, replacement: resolve(FOLDER, 'packages/$1/src/index.ts') },
];

/** Gives the path of `file`, which Vite builds with `config` unless it has before. */
async function built(file, config) {
  const path = resolve(FOLDER, file);
  if (existsSync(path)) return path;
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT, ...SOURCES], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', FOLDER], { input });
  writeFileSync(resolve(FOLDER, 'entry.js'), ENTRY);
  const { build } = await import('vite');
  await build({ logLevel: 'warn', resolve: { alias }, ...config });
  return path;
}

/** Gives its `sim` and `campaign` packages and its virtual `Network`, bundled as the benchmarks are. */
export async function importRelease() {
  const bundle = await built('dist/release.mjs', {
    configFile: false,
    root: FOLDER,
    build: { ssr: 'entry.js', target: 'node20', rolldownOptions: { output: { entryFileNames: 'release.mjs' } } },
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  });
  return import(pathToFileURL(bundle).href);
}

/** The path of its `throughline` command, built by its own configuration. */
export const releasedCommand = () => built('apps/cli/dist/throughline.js', { root: resolve(FOLDER, 'apps/cli') });
