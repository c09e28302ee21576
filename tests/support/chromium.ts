// Finds the Chromium that the browser tests drive, and gets one if there is none.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

export const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
export const STAY_HOME = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'], env });
}

export function findOrInstall() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  const found = chosen || onPath(NAMES) || [chromium.executablePath()].find(existsSync);
  if (found) return found;

  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    console.log('There is no Chromium on PATH, and CHROMIUM_PATH is not set. Installing Debian’s package.');
    run('apt-get', 'update', '-qq');
    // A new machine may still be installing things of its own.
    const options = ['-o=DPkg::Lock::Timeout=300', '-o=Dpkg::Use-Pty=0'];
    run('apt-get', 'install', '-qq', '--no-install-recommends', ...options, 'chromium');
    return onPath(NAMES);
  }
  console.log('There is no Chromium on PATH, and CHROMIUM_PATH is not set. Downloading Playwright’s.');
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
  return chromium.executablePath();
}

export default function setup(project) {
  const path = findOrInstall();
  console.log(`The browser tests use ${path}.`);
  project.provide('chromium', path);
}
