// Finds the redis-server, nginx and openssl that the cluster tests run, and gets them if it can.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onPath } from './chromium.ts';

/** Each is also the name of its Debian package. */
const NAMES = ['redis-server', 'nginx', 'openssl'];

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/throughline-programs', import.meta.url));

const findIn = (folders, name) => folders.map((folder) => join(folder, name)).find(existsSync);

const installed = (name) => onPath([name]) ?? findIn(['/usr/sbin'], name);

const find = (name) => installed(name) ?? findIn([`${CACHE}/usr/bin`, `${CACHE}/usr/sbin`], name);

/**
 * Unpacks the packages and what they lack. Installing them would run their scripts, which start services. apt is given
 * lists and a cache of its own, so it needs neither root nor a lock that another install may hold.
 */
function unpack(names) {
  mkdirSync(dirname(CACHE), { recursive: true });
  const work = mkdtempSync(`${CACHE}-`);
  const [lists, archives, root] = ['lists', 'archives', 'root'].map((name) => join(work, name));
  const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  const settings = [
    `Dir::State::lists=${lists}`,
    `Dir::Cache=${work}`,
    'Debug::NoLocking=1',
    'APT::Sandbox::User=root',
  ];
  const apt = (...args) => run('apt-get', '-qq', ...settings.map((setting) => `-o=${setting}`), ...args);
  try {
    for (const folder of [lists, archives]) mkdirSync(join(folder, 'partial'), { recursive: true });
    apt('update');
    apt('install', '--download-only', '--no-install-recommends', ...names);
    const packages = readdirSync(archives).filter((name) => name.endsWith('.deb'));
    for (const name of packages) run('dpkg', '-x', join(archives, name), root);
    // Another run may have got there first, and be using its copy.
    if (names.every(find)) return;
    rmSync(CACHE, { recursive: true, force: true });
    renameSync(root, CACHE);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

export default function setup(project) {
  const missing = () => NAMES.filter((name) => !find(name));
  if (missing().length > 0 && onPath(['apt-get'])) {
    console.log(`Unpacking Debian’s ${missing().join(' and ')} into ${CACHE}.`);
    try {
      unpack(NAMES.filter((name) => !installed(name)));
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
