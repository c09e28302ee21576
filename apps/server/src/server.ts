import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Playable } from '@throughline/campaign';
import { ROOM_TYPE } from '@throughline/netcode';
import type { Logger } from 'pino';
import { type Addresses, addressesOf } from './addresses.ts';
import { GameRoom } from './game-room.ts';
import { guardRequests } from './guard.ts';
import { listen, StartError } from './listen.ts';
import { Rations } from './load/ration.ts';
import { cpuMs } from './load/watchdog.ts';
import { Archive } from './replays/archive.ts';
import { addRoutes } from './routes.ts';

interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** The folder of the built browser app. */
  readonly clientDir: string;
  /** Created when there is something to write. */
  readonly dataDir: string;
  /** How long a seat is held for a player whose connection has dropped. */
  readonly rejoinSeconds: number;
  /** The most that replays may take on disk. 0 records nothing. */
  readonly replayMb: number;
  /** The host's own, from `readHostedLevel`. */
  readonly levels: readonly Playable[];
  readonly log: Logger;
}

export interface RunningServer extends Addresses {
  readonly port: number;
  stop(): Promise<void>;
}

/** Serves the game on one port, or throws a `StartError`. Colyseus keeps global state, so call it once in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, clientDir, dataDir, rejoinSeconds, replayMb, levels, log } = options;
  const rations = new Rations(() => performance.now(), cpuMs);
  if (!existsSync(join(clientDir, 'index.html'))) {
    throw new StartError('The game has not been built yet; run "npm run build" first.');
  }
  const archive = new Archive(join(dataDir, 'replays'), 1e6 * replayMb, log);
  const http = createServer();
  const bound = (): AddressInfo => http.address() as AddressInfo;
  const addresses = (): Addresses => addressesOf(bound(), networkInterfaces());
  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http }),
    express: (app) => addRoutes(app, clientDir, addresses, archive, levels),
    logger: quietly(log),
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus.define(
    ROOM_TYPE,
    class extends GameRoom {
      protected readonly host = { log, dataDir, rejoinSeconds, archive, levels, rations };
    },
  );

  await listen(colyseus, http, port, host);
  guardRequests(http);
  void archive.prune();
  return {
    ...addresses(),
    port: bound().port,
    async stop() {
      await colyseus.gracefullyShutdown(false);
      http.closeAllConnections();
    },
  };
}

/** Colyseus logs a stack trace for every refused player and taken port. Real faults reach the log through the rooms. */
function quietly(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void => log.debug(format(...parts));
  return { debug, info: debug, trace: debug, warn: debug, error: debug };
}
