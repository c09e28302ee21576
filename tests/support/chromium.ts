// Finds the Chromium that the browser tests drive, and gets one if there is none.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { install } from './debian.ts';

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

export function findOrInstall() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  const found = chosen || onPath(NAMES) || [chromium.executablePath()].find(existsSync);
  if (found) return found;

  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    console.log('There is no Chromium on PATH, and CHROMIUM_PATH is not set.');
    install(['chromium']);
    return onPath(NAMES);
  }
  console.log('There is no Chromium on PATH, and CHROMIUM_PATH is not set. Downloading Playwright’s.');
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
  return chromium.executablePath();
}

export default function setup(project) {
  const path = findOrInstall();
  console.log(`The browser tests use ${path}.`);
  project.provide('chromium', path);
}
