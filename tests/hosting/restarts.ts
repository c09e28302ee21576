// Servers that are stopped and started under `throughline loadtest`.

import { expect } from 'vitest';
import { logged, until } from '../support/bot.ts';
import { startCluster } from '../support/cluster.ts';
import { serveRestartable, start } from '../support/throughline.ts';

/** A load test that runs until `finish`, which gives its figures. */
export function startLoadtest(url, rooms) {
  const { child, output, ended } = start(['loadtest', url, '--rooms', String(rooms), '--seconds', '3600', '--json']);
  return {
    ended,
    /** Waits for a new line of progress in which no room is on its way in. */
    async settled() {
      const from = output.stderr.length;
      await until(() => child.exitCode !== null || /\d s: \d+ playing, 0 waiting/.test(output.stderr.slice(from)));
    },
    async finish() {
      child.kill('SIGINT');
      const { code, stdout } = await ended;
      expect(code).toBe(130);
      return JSON.parse(stdout);
    },
  };
}

async function expectNoneLost(load) {
  const figures = await load.finish();
  expect(figures).toMatchObject({ lost: 0, losses: {}, interrupted: true });
  expect(figures.opened).toBeGreaterThan(0);
  expect(figures.rejoins).toBeGreaterThanOrEqual(2 * figures.opened);
}

export async function expectRestartsSurvived(rooms, signals) {
  let server = await serveRestartable();
  const load = startLoadtest(server.url, rooms);
  await load.settled();
  for (const signal of signals) {
    server.child.kill(signal);
    await server.ended;
    server = await server.startAgain();
    await until(() => logged(server, 'Connection opened').length > 0);
    await load.settled();
  }
  await expectNoneLost(load);
}

export async function expectRollingRestartSurvived(rooms) {
  const { url, processes } = await startCluster();
  const load = startLoadtest(url, rooms);
  await load.settled();
  for (const { child, ended, startAgain } of processes) {
    child.kill();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
    for (let count = 0; count < 4; count++) expect((await fetch(`${url}/healthz`)).status).toBe(200);
    await startAgain();
    await load.settled();
  }
  await expectNoneLost(load);
}
