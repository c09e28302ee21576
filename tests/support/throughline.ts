import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, inject, onTestFinished } from 'vitest';
import { FLAGS } from '../../apps/cli/src/serving/flags.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUNDLE = join(ROOT, 'apps/cli/dist/throughline.js');

const UNSET = Object.fromEntries(Object.values(FLAGS).map(({ variable }) => [variable, undefined]));

/** Starts the built command. Its output gathers in `output`, and `ended` gives that with the exit code. */
export function start(args, env = {}, { command = [process.execPath, BUNDLE], cwd = ROOT } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    // The machine's own settings must not move a test's server off loopback.
    // Nor does it need the machine's certificates, which take a third of a short command's time to read.
    env: { ...process.env, ...UNSET, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Starts a server, and waits until it has said where it is. */
export async function serve(flags = ['--port', '0', '--data-dir', scratchFolder()], env = {}, how = {}) {
  const server = start(['serve', ...flags], env, how);
  const url = await new Promise<string>((resolve, reject) => {
    server.child.stdout.on('data', () => {
      const address = server.output.stdout.match(/running at (\S+)\n/)?.[1];
      if (address) resolve(address);
    });
    server.ended.then(({ stderr }) => reject(new Error(`serve ended early: ${stderr}`)));
  });
  return { ...server, url };
}

/** A server whose `startAgain` starts another with the same flags, on the same port. */
export async function serveRestartable(flags = ['--port', '0', '--data-dir', scratchFolder()]) {
  const server = await serve(flags);
  const samePort = ['--port', new URL(server.url).port];
  return { ...server, startAgain: (...more) => serveRestartable([...flags, ...samePort, ...more]) };
}

/** The address of the server that the whole run shares. A test that reads a log or a list, or stops it, needs its own. */
export const sharedServer = () => inject('sharedServer');

/** A server on a free port with a data folder of its own, and these flags besides. */
export const serveWith = (...flags) => serve(['--port', '0', '--data-dir', scratchFolder(), ...flags]);

/** What a command that must succeed prints. */
export async function printed(...args) {
  const { code, stdout, stderr } = await start(args).ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

export async function json(...args) {
  return JSON.parse(await printed(...args, '--json'));
}

/** The one line with which a command that must fail does so. */
export async function refusal(args, env = {}) {
  const { code, stdout, stderr } = await start(args, env).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u);
  return stderr.slice('error: '.length, -1);
}

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

/** A file that lasts for one test. Content that is neither text nor bytes is saved as JSON. */
export function scratchFile(content) {
  const path = join(scratchFolder(), 'file.json');
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

/** The data of a level: an empty hall, 18 m by 6 m inside, with these elements. */
export function hall(elements, fields = {}) {
  const rows = ['#'.repeat(20), ...Array(6).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)];
  return { format: 1, rows, elements: [{ type: 'spawn', at: [3, 1.6] }, ...elements], ...fields };
}
