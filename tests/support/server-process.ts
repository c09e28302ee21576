// A server that outlasts a test: the one that a whole run shares, or a script's. It runs from the repository's root.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data-dir', folder, '--log-level', 'silent'];
  // Every test comes from one address, and a machine with many cores runs them all within a minute.
  const limits = ['--max-creations', '1000000', '--max-requests', '1000000'];
  const server = spawn(process.execPath, ['apps/cli/dist/throughline.js', 'serve', ...flags, ...limits], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stop = async () => {
    if (server.kill('SIGKILL')) await once(server, 'exit');
    rmSync(folder, { recursive: true });
  };
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/running at (\S+)/)?.[1];
    if (url) return { url, stop };
  }
  await stop();
  throw new Error('The server ended before it said where it was. Has the game been built?');
}

export default async function setup(project) {
  const { url, stop } = await startServer();
  project.provide('sharedServer', url);
  return stop;
}
