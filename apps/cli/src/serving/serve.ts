import { fileURLToPath } from 'node:url';
import { StartError, startServer } from '@throughline/server';
import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { print } from '../terminal/print.ts';
import { printable } from '../terminal/printable.ts';
import { UserError } from '../user-error.ts';
import { loadLevelFolder } from './level-folder.ts';
import { welcome } from './welcome.ts';

/** From the bundle, which lies in apps/cli/dist both in a checkout and in the package. */
const CLIENT_FROM_BUNDLE = '../../client/dist';

/** Runs the game until a signal asks it to stop. */
export async function serve(settings: {
  port: number;
  host: string;
  dataDir: string;
  rejoinSeconds: number;
  replayMb: number;
  levelsDir: string | null;
}): Promise<void> {
  const stopAsked = stopSignal();
  const clientDir = fileURLToPath(new URL(CLIENT_FROM_BUNDLE, import.meta.url));
  const warn = (sentence: string): void => void process.stderr.write(`warning: ${printable(sentence)}\n`);
  const levels = settings.levelsDir === null ? [] : await loadLevelFolder(settings.levelsDir, warn);
  const server = await startServer({ ...settings, clientDir, levels, log: createLog() }).catch((error: unknown) => {
    throw error instanceof StartError ? new UserError([error.message]) : error;
  });
  try {
    await print([welcome(server)]);
    await stopAsked;
  } finally {
    await server.stop();
  }
}

/** The listeners stay on: under `npm start` one Ctrl+C arrives twice, and the second must not cut the stop short. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

function createLog(): Logger {
  return process.stdout.isTTY ? pino(pretty({ ignore: 'pid,hostname', sync: true })) : pino();
}
