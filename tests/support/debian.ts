// Gets programs from Debian's packages, for tests that need one that this machine lacks.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const cacheFolder = (name) =>
  fileURLToPath(new URL(`../../node_modules/.cache/throughline-${name}`, import.meta.url));

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'], env });
}

/**
 * Unpacks the packages and what they lack into `folder`. Installing them would run their scripts, which start services.
 * apt is given lists and a cache of its own, so it needs neither root nor a lock that another install may hold.
 * `isThere` says whether another run got there first, and may be using its copy.
 */
export function unpack(packages, folder, { isThere, architecture }) {
  console.log(`Unpacking Debian’s ${packages.join(' and ')} into ${folder}.`);
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  const [lists, archives, root, status] = ['lists', 'archives', 'root', 'status'].map((name) => join(work, name));
  const settings = [
    `Dir::State::lists=${lists}`,
    `Dir::Cache=${work}`,
    'Debug::NoLocking=1',
    'APT::Sandbox::User=root',
  ];
  const apt = (...args) => run('apt-get', '-qq', ...settings.map((setting) => `-o=${setting}`), ...args);
  try {
    if (architecture) {
      // Told that nothing is installed, apt fetches every library, down to libc.
      writeFileSync(status, '');
      settings.push(
        `APT::Architecture=${architecture}`,
        `APT::Architectures=${architecture}`,
        `Dir::State::status=${status}`,
      );
    }
    for (const each of [lists, archives]) mkdirSync(join(each, 'partial'), { recursive: true });
    apt('update');
    apt('install', '--download-only', '--no-install-recommends', ...packages);
    const files = readdirSync(archives).filter((name) => name.endsWith('.deb'));
    for (const name of files) run('dpkg', '-x', join(archives, name), root);
    if (isThere()) return;
    rmSync(folder, { recursive: true, force: true });
    renameSync(root, folder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** The `LD_LIBRARY_PATH` for programs that were unpacked into `folder`. */
export function libraryPath(folder) {
  const libraries = join(folder, 'usr/lib');
  const folders = (existsSync(libraries) ? readdirSync(libraries) : []).map((name) => join(libraries, name));
  // ffmpeg's libraries are found in these only once they are installed.
  const nested = folders.flatMap((one) => ['blas', 'lapack', 'pulseaudio'].map((name) => join(one, name)));
  return [...folders, ...nested.filter(existsSync)].join(':');
}

/** For programs that only run from where they are installed. It needs root. */
export function install(packages) {
  console.log(`Installing Debian’s ${packages.join(' and ')}.`);
  run('apt-get', 'update', '-qq');
  // A new machine may still be installing things of its own.
  const options = ['-o=DPkg::Lock::Timeout=300', '-o=Dpkg::Use-Pty=0'];
  run('apt-get', 'install', '-qq', '--no-install-recommends', ...options, ...packages);
}
