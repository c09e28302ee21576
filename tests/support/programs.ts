// Finds the programs that the cluster and video tests run, and gets them if it can.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from './chromium.ts';
import { cacheFolder, libraryPath, unpack } from './debian.ts';

/** Each but ffprobe, which comes with ffmpeg, is also the name of its Debian package. */
const NAMES = ['redis-server', 'nginx', 'openssl', 'ffmpeg', 'ffprobe'];

const CACHE = cacheFolder('programs');

const findIn = (folders, name) => folders.map((folder) => join(folder, name)).find(existsSync);

const installed = (name) => onPath([name]) ?? findIn(['/usr/sbin'], name);

const find = (name) => installed(name) ?? findIn([`${CACHE}/usr/bin`, `${CACHE}/usr/sbin`], name);

export default function setup(project) {
  const missing = () => NAMES.filter((name) => !find(name));
  if (missing().length > 0 && onPath(['apt-get'])) {
    try {
      const packages = NAMES.filter((name) => name !== 'ffprobe' && !installed(name));
      unpack(packages, CACHE, { isThere: () => packages.every(find) });
    } catch (error) {
      console.log(error.message);
    }
  }
  if (missing().length > 0) {
    const cause = `there is no ${missing().join(' and no ')} on PATH`;
    if (process.env.CI) throw new Error(`The cluster and video tests can’t run: ${cause}.`);
    console.log(`Skipping the tests of Redis, nginx and video: ${cause}.`);
    project.provide('programs', null);
    return;
  }
  const paths = Object.fromEntries(NAMES.map((name) => [name, find(name)]));
  project.provide('programs', { paths, env: { LD_LIBRARY_PATH: libraryPath(CACHE) } });
}
