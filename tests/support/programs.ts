// Finds the redis-server, nginx and openssl that the cluster tests run, and gets them if it can.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from './chromium.ts';
import { cacheFolder, libraryPath, unpack } from './debian.ts';

/** Each is also the name of its Debian package. */
const NAMES = ['redis-server', 'nginx', 'openssl'];

const CACHE = cacheFolder('programs');

const findIn = (folders, name) => folders.map((folder) => join(folder, name)).find(existsSync);

const installed = (name) => onPath([name]) ?? findIn(['/usr/sbin'], name);

const find = (name) => installed(name) ?? findIn([`${CACHE}/usr/bin`, `${CACHE}/usr/sbin`], name);

export default function setup(project) {
  const missing = () => NAMES.filter((name) => !find(name));
  if (missing().length > 0 && onPath(['apt-get'])) {
    try {
      const packages = NAMES.filter((name) => !installed(name));
      unpack(packages, CACHE, { isThere: () => packages.every(find) });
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
  const paths = Object.fromEntries(NAMES.map((name) => [name, find(name)]));
  project.provide('programs', { paths, env: { LD_LIBRARY_PATH: libraryPath(CACHE) } });
}
