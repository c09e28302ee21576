// Finds the redis-server, nginx and openssl that the cluster tests run, and gets them if it can.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onPath } from './chromium.ts';

/** Each is also the name of its Debian package. */
const NAMES = ['redis-server', 'nginx', 'openssl'];

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/throughline-programs', import.meta.url));

const find = (name) =>
  onPath([name]) ??
  ['/usr/sbin', `${CACHE}/usr/bin`, `${CACHE}/usr/sbin`].map((folder) => join(folder, name)).find(existsSync);

/** Unpacks the packages and what they lack. Installing them would run their scripts, which start services. */
function unpack(names) {
  const work = `${CACHE}-new`;
  for (const folder of [work, CACHE]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(work, 'partial'), { recursive: true });
  const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  if (process.getuid() === 0) run('apt-get', 'update', '-qq');
  const here = ['-o=Debug::NoLocking=1', `-o=Dir::Cache::archives=${work}`, '-o=APT::Sandbox::User=root'];
  run('apt-get', 'install', '-qq', '--download-only', '--no-install-recommends', ...here, ...names);
  for (const file of readdirSync(work).filter((name) => name.endsWith('.deb')))
    run('dpkg', '-x', join(work, file), work);
  renameSync(work, CACHE);
}

export default function setup(project) {
  const missing = () => NAMES.filter((name) => !find(name));
  if (missing().length > 0 && onPath(['apt-get'])) {
    console.log(`Unpacking Debian’s ${missing().join(' and ')} into ${CACHE}.`);
    try {
      unpack(NAMES);
    } catch (error) {
      console.log(error.message);
    }
  }
  if (missing().length > 0) {
    const cause = `there is no ${missing().join(' and no ')} on PATH`;
    if (process.env.CI) throw new Error(`The cluster tests can’t run: ${cause}.`);
    console.log(`Skipping the tests of Redis and nginx: ${cause}.`);
    project.provide('programs', null);
    return;
  }
  const libraries = join(CACHE, 'usr/lib');
  const folders = existsSync(libraries) ? readdirSync(libraries).map((name) => join(libraries, name)) : [];
  const paths = Object.fromEntries(NAMES.map((name) => [name, find(name)]));
  project.provide('programs', { paths, env: { LD_LIBRARY_PATH: folders.join(':') } });
}
