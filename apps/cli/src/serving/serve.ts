import { closeSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CLOSE_MS, type RunningServer, StartError, startServer } from '@throughline/server';
import type { Logger } from 'pino';
import { print } from '../terminal/print.ts';
import { withoutSecrets } from '../terminal/secrets.ts';
import { warn } from '../terminal/warn.ts';
import { UserError } from '../user-error.ts';
import { tuneCollector } from './collector.ts';
import { type Settings, warningsFor } from './flags.ts';
import { loadLevelFolder } from './level-folder.ts';
import { createLog } from './log.ts';
import { welcome } from './welcome.ts';

/** Relative to the bundle, which is in apps/cli/dist both in a checkout and in the package. */
const CLIENT_FROM_BUNDLE = '../../client/dist';

/** Runs the game until a signal asks it to stop. */
export async function serve(settings: Settings): Promise<void> {
  tuneCollector();
  const stopAsked = stopSignal();
  const clientDir = fileURLToPath(new URL(CLIENT_FROM_BUNDLE, import.meta.url));
  const log = createLog(settings, process.stdout);
  // Colyseus leaves many promises unhandled, and one rejection should not end every match.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  // Node's default report would print all of an error's properties, which can hold secrets.
  process.on('uncaughtException', (error) => {
    process.stderr.write(`${withoutSecrets(String(error?.stack ?? error))}\n`);
    process.exit(1);
  });
  for (const caution of warningsFor(settings)) warn(caution);
  const levels = settings.levels === null ? [] : await loadLevelFolder(settings.levels, warn);
  const server = await startServer({ ...settings, levels }, clientDir, log).catch((error: unknown) => {
    throw error instanceof StartError ? new UserError([error.message]) : error;
  });
  try {
    await print([welcome(server, settings.trustProxy !== null)]);
    log.info({ port: server.port, publicAddress: server.publicAddress }, 'Started');
    await stopAsked;
  } finally {
    await stop(server, settings.stopSeconds, log);
  }
}

async function stop(server: RunningServer, seconds: number, log: Logger): Promise<void> {
  log.info('Stopping');
  let isStopped = false;
  const exit = (): void => {
    if (!isStopped) log.error({ seconds }, 'Could not stop in time');
    process.exit(isStopped ? undefined : 1);
  };
  setTimeout(exit, 1000 * seconds).unref();
  await server.stop();
  isStopped = true;
  // A player who never answers the close, or a Redis that is away, would keep the process alive.
  setTimeout(exit, CLOSE_MS).unref();
}

/** The listeners stay on: under `npm start` one Ctrl+C arrives twice, and the second must not cut the stop short. */
function stopSignal(): Promise<void> {
  // On its way out, Node aborts if it can't reset a terminal that it still has open.
  process.once('SIGHUP', () => process.once('exit', () => [0, 1, 2].map((stream) => closeSync(stream))));
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
