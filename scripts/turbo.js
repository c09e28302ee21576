// Runs turbo tasks, first installing any package that is missing. It is JavaScript, typed by its comments, because it
// has to run on a fresh clone where nothing can compile TypeScript yet.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @typedef {{ version?: string, optional?: boolean, link?: boolean }} Locked */

/**
 * @param {string} file
 * @returns {Locked & { packages: Record<string, Locked> }}
 */
function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/**
 * @param {[folder: string, locked: Locked]} entry
 * @returns {boolean}
 */
function isInstalled([folder, { version, optional, link }]) {
  // Optional packages are binaries for every platform, and only this one's are installed.
  if (optional || !folder.includes('node_modules/')) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && (link === true || readJson(manifest).version === version);
}

/**
 * Shows the script's output only if it fails.
 * @param {string} script
 * @param {string[]} args
 * @returns {void}
 */
function run(script, args) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_MESSAGE_DISABLED: '1' };
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [script, ...args], {
    env,
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  console.error(error?.message ?? `${stdout}${stderr}`);
  process.exit(status ?? 1);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing the packages that Throughline needs…');
  run(String(process.env.npm_execpath), [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-dry-run',
    '--no-global',
    '--location=project',
  ]);
}
const tasks = process.argv.slice(2);
console.log(tasks.join() === 'build' ? 'Building the game…' : `Running ${tasks.join(', ')}…`);
run('node_modules/turbo/bin/turbo', ['run', ...tasks, '--output-logs=errors-only']);
