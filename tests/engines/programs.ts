// Finds the other engines' programs, and gets them if it can. Without one a test is skipped, or fails under CI.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from '../support/chromium.ts';
import { cacheFolder, install, libraryPath, unpack } from '../support/debian.ts';

function findOrGet(skip, name, find, get) {
  let cause = `there is no ${name}`;
  try {
    if (!find() && onPath(['apt-get'])) get();
  } catch (error) {
    cause += `, and apt could not get it: ${error.message}`;
  }
  const path = find();
  if (!path && process.env.CI) throw new Error(`This test can’t run: ${cause}.`);
  if (!path) console.log(`Skipping a test: ${cause}.`);
  skip(!path, cause);
  return path;
}

/** A program on PATH, or else unpacked from its package. Gives its `path`, and the `env` to run it with. */
export function unpackedProgram(skip, name, debianPackage) {
  const folder = cacheFolder(name);
  const find = () => onPath([name]) ?? [join(folder, 'usr/bin', name)].find(existsSync);
  const path = findOrGet(skip, `${name} on PATH`, find, () => unpack([debianPackage], folder, { isThere: find }));
  return { path, env: { LD_LIBRARY_PATH: libraryPath(folder) } };
}

/** Debian's arm64 build of a program. Gives its `path`, and the `root` that holds its libraries. */
export function armProgram(skip, name, debianPackage) {
  const root = cacheFolder(`${name}-arm64`);
  const find = () => [join(root, 'usr/bin', name)].find(existsSync);
  const get = () => unpack([debianPackage], root, { isThere: find, architecture: 'arm64' });
  return { path: findOrGet(skip, `${name} for arm64`, find, get), root };
}

/** The path of a program that goes by one of these names. Browsers and X servers can't run from a folder of ours. */
export function installedProgram(skip, names, debianPackages) {
  const get = () => {
    if (process.getuid?.() !== 0) throw new Error(`installing ${debianPackages.join(' and ')} needs root`);
    install(debianPackages);
  };
  return findOrGet(skip, `${names[0]} on PATH`, () => onPath(names), get);
}
