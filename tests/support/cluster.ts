// A real Redis, and two processes behind a real nginx with the configuration that we ship, all on loopback.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { inject, onTestFinished, test, vi } from 'vitest';
import { until } from './bot.ts';
import { ROOT, scratchFolder, serveRestartable } from './throughline.ts';

const programs = inject('programs');

export const clusterTest = test.runIf(programs);

export async function freePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return port;
}

/** Runs a program for one test, and waits until it listens. */
async function run(name, args, port) {
  const env = { ...process.env, ...programs.env };
  const child = spawn(programs.paths[name], args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(child, 'exit');
  const kill = () => child.kill('SIGKILL') && ended;
  onTestFinished(kill);
  await until(async () => {
    if (child.exitCode !== null) throw new Error(`${name} ended with code ${child.exitCode}`);
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(
      () => socket.destroy(),
      () => false,
    );
  });
  return { child, kill };
}

/** It comes back with what it had at the last `save`, or empty. */
export async function startRedis(port, folder = scratchFolder()) {
  port ??= await freePort();
  const flags = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folder];
  const redis = await run('redis-server', flags, port);
  const ask = (...lines) => text(connect(port, '127.0.0.1').end(`${lines.join('\r\n')}\r\n`));
  return {
    ...redis,
    url: `redis://127.0.0.1:${port}`,
    ask,
    save: () => ask('SAVE'),
    restart: () => startRedis(port, folder),
  };
}

async function startNginx(port, [first, second]) {
  const folder = scratchFolder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem';
  const env = { ...process.env, ...programs.env };
  execFileSync(programs.paths.openssl, request.split(' '), { cwd: folder, env, stdio: 'ignore' });
  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/throughline', folder)
    .replaceAll('127.0.0.1:2601', new URL(first.url).host)
    .replaceAll('127.0.0.1:2602', new URL(second.url).host);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const user = process.getuid() === 0 ? `user ${userInfo().username};` : '';
  const main = `daemon off; master_process off; pid nginx.pid; error_log stderr crit; ${user} events {}`;
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${temporary.join(' ')}\n${site} }`);
  await run('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
}

/** Each process has its own `url`, and the cluster's is nginx's. */
export async function startCluster(...moreFlags) {
  const [redis, port, dataDir] = [await startRedis(), await freePort(), scratchFolder()];
  const shared = ['--port', '0', '--data-dir', dataDir, '--redis', redis.url, '--base-path', '/play', '--metrics'];
  const startProcess = async (name) => {
    const flags = [...shared, '--trust-proxy', 'loopback', '--public-address', `127.0.0.1:${port}/play/${name}`];
    return serveRestartable([...flags, ...moreFlags]);
  };
  const processes = await Promise.all(['p1', 'p2'].map(startProcess));
  await startNginx(port, processes);
  // The certificate is the test's own.
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  return { url: `https://127.0.0.1:${port}/play`, redis, processes };
}
