// The two servers under test, each a process of its own with the probe inside.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { REFUSAL } from '@throughline/netcode';
import { playOurs, playStock } from './bots.ts';

/** Milliseconds for new rooms' scripts to get going. */
export const SETTLE_MS = 1000;

export const UNLIMITED = ['rooms', 'connections', 'creations', 'requests'].flatMap((limit) => [
  `--max-${limit}`,
  '1000000',
]);

export async function launch(args, playPair) {
  const probe = ['--expose-gc', '--import', './tests/bench/dist/probe.js'];
  // The machine's own settings must not turn recording off, or add a Redis.
  const env = { PATH: process.env.PATH };
  const child = spawn(process.execPath, [...probe, ...args], { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const url = /running at (\S+)/.exec(await once(child.stdout, 'data'))[1];
  child.stdout.resume();
  const ask = async (question) => child.send(question) && (await once(child, 'message'))[0];
  const pairs = [];
  const shrinkTo = (count) => Promise.all(pairs.splice(count).map((leave) => leave()));
  return {
    url,
    pid: child.pid,
    rooms: () => ask('rooms'),
    mb: () => ask('mb'),
    /** Gives a function that makes the new pair leave. */
    open: (index) => playPair(url, index),
    /** Throws if a room is refused, and keeps those that were not. */
    async growTo(count) {
      const opening = Array.from({ length: count - pairs.length }, (_, at) => playPair(url, pairs.length + at));
      const results = await Promise.allSettled(opening);
      for (const { status, value } of results) if (status === 'fulfilled') pairs.push(value);
      await Promise.all(opening);
      await sleep(SETTLE_MS);
    },
    shrinkTo,
    async load(ms) {
      await ask('load');
      await sleep(ms);
      return ask('load');
    },
    async clear() {
      await shrinkTo(0);
      while ((await ask('rooms')) > 0) await sleep(100);
    },
    stop: () => child.kill('SIGKILL') && once(child, 'exit'),
  };
}

const turnOf = (scripts, index) => scripts[index % scripts.length];

/** Tries, one each `SETTLE_MS`, after which a room counts as refused. */
const MAX_TRIES = 30;

/** A server whose ticks run late refuses new rooms, until others have closed. */
async function onceTaken(open) {
  for (let tries = 1; ; tries++) {
    try {
      return await open();
    } catch (error) {
      if (error.code !== REFUSAL.unavailable || tries === MAX_TRIES) throw error;
      await sleep(SETTLE_MS);
    }
  }
}

/** The built command, recording into `dataDir`. */
export function launchOurs(scripts, tally, dataDir, emptyRoomSeconds = 1) {
  const flags = ['--port', '0', '--data-dir', dataDir, '--empty-room-seconds', `${emptyRoomSeconds}`, ...UNLIMITED];
  return launch(['apps/cli/dist/throughline.js', 'serve', ...flags], (url, index) =>
    onceTaken(() => playOurs(url, turnOf(scripts, index), tally)),
  );
}

export const launchStock = (scripts) =>
  launch(['tests/bench/dist/stock.js'], (url, index) => playStock(url, turnOf(scripts, index)));
