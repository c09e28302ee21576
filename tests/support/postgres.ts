// Starts the one PostgreSQL that a run of the tests shares, on loopback, and gets Debian's if this machine has none.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onPath } from './chromium.ts';
import { cacheFolder, libraryPath, unpack } from './debian.ts';

const CACHE = cacheFolder('postgres');

/** PostgreSQL refuses to run as root, so root runs it as the user `nobody`. */
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : null;

/** The folder of the newest PostgreSQL's programs under a Debian tree. */
function programsUnder(root) {
  const versions = join(root, 'usr/lib/postgresql');
  return (existsSync(versions) ? readdirSync(versions) : [])
    .sort((a, b) => b - a)
    .map((version) => join(versions, version, 'bin'))
    .find((folder) => existsSync(join(folder, 'initdb')));
}

function findPrograms(scratch) {
  const installed = programsUnder('/') ?? (onPath(['initdb']) && dirname(onPath(['initdb'])));
  if (installed) return { programs: installed, env: {} };
  if (!programsUnder(CACHE)) {
    if (!onPath(['apt-get'])) throw new Error('there is no initdb on PATH');
    unpack(['postgresql'], CACHE, { isThere: () => programsUnder(CACHE) });
  }
  // The checkout may be in root's home, which no other user can enter.
  const root = USER ? join(scratch, 'unpacked') : CACHE;
  if (USER)
    cpSync(CACHE, root, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !/LLVM|libz3|\/bitcode/.test(path),
    });
  return { programs: programsUnder(root), env: { LD_LIBRARY_PATH: libraryPath(root) } };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Gives the URL of the server, with no database's name. Throws if PostgreSQL can't be had. */
export async function startPostgres() {
  const scratch = mkdtempSync(join(tmpdir(), 'throughline-postgres-'));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  try {
    chmodSync(scratch, 0o755);
    const data = join(scratch, 'data');
    mkdirSync(data);
    if (USER) chownSync(data, USER.uid, USER.gid);
    const { programs, env } = findPrograms(scratch);
    const options = { ...USER, cwd: scratch, env: { ...env, PATH: process.env.PATH, LC_ALL: 'C', TZ: 'GMT' } };
    const setup = ['--pgdata', data, '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'];
    execFileSync(join(programs, 'initdb'), setup, { ...options, stdio: 'pipe' });
    const port = await freePort();
    const settings = [
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      'fsync=off',
      'jit=off',
      'max_connections=200',
    ];
    const flags = ['-D', data, '-p', port, ...settings.flatMap((setting) => ['-c', setting])];
    const server = spawn(join(programs, 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    const stop = async () => {
      if (server.kill('SIGQUIT')) await once(server, 'exit');
      remove();
    };
    let last = '';
    for await (last of createInterface(server.stderr)) {
      if (!last.includes('ready to accept connections')) continue;
      // Unread, its log would fill the pipe and stall it.
      setImmediate(() => server.stderr.resume());
      return { url: `postgres://postgres@127.0.0.1:${port}`, stop };
    }
    throw new Error(`it ended with "${last}"`);
  } catch (error) {
    remove();
    throw error;
  }
}

export default async function setup(project) {
  try {
    const { url, stop } = await startPostgres();
    project.provide('postgres', url);
    return stop;
  } catch (error) {
    if (process.env.CI) throw new Error(`The tests of PostgreSQL can’t run: ${error.message}.`);
    console.log(`Skipping the tests of PostgreSQL: ${error.message}.`);
    project.provide('postgres', null);
  }
}
