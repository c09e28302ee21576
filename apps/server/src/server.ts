import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { CloseCode, matchMaker, Server } from '@colyseus/core';
import { ROOM_TYPE } from '@throughline/netcode';
import type { Logger } from 'pino';
import { RunPoster } from './community/boards/poster.ts';
import { recheckAll } from './community/boards/recheck.ts';
import { keepUp } from './community/upkeep.ts';
import { workshopSource } from './community/workshop/room-levels.ts';
import { storeStarterPack } from './community/workshop/starter-pack.ts';
import { Database } from './database/database.ts';
import { type Addresses, addressesOf } from './http/addresses.ts';
import { communityRoutes } from './http/api/routes.ts';
import { Callers } from './http/callers.ts';
import { guardRequests, quietRouter } from './http/guard.ts';
import { securityHeaders } from './http/headers.ts';
import { listen } from './http/listen.ts';
import { addRoutes } from './http/routes.ts';
import { subjectsIn } from './http/subjects.ts';
import type { Cluster } from './infra/cluster.ts';
import { Limits } from './infra/limits.ts';
import { Capacity } from './infra/load/capacity.ts';
import { Overload } from './infra/load/overload.ts';
import { Scheduler } from './infra/load/scheduler.ts';
import { SystemTimer } from './infra/load/timer.ts';
import { metricsRoute } from './infra/metrics.ts';
import { REDIS_DOWN } from './infra/redis-down.ts';
import type { ServerSettings } from './infra/settings.ts';
import { StartError } from './infra/start-error.ts';
import { guardMatchmaking } from './matchmaking/admission.ts';
import { Adoption } from './matchmaking/adoption.ts';
import { enforceClosures } from './matchmaking/closures.ts';
import { Placement } from './matchmaking/placement.ts';
import { offerQuickMatch } from './matchmaking/quick-match.ts';
import { titleOfRoom } from './matchmaking/room-list.ts';
import { LimitedTransport } from './net/transport.ts';
import { drawInProcess, Pictures } from './previews/pictures.ts';
import { ReplayStore } from './replays/replay-store.ts';
import { GameRoom } from './room/game-room.ts';
import { ClosedRooms } from './saved/closed-rooms.ts';
import { FreeRooms } from './saved/free-rooms.ts';
import { Lease } from './saved/lease.ts';
import { OtherOwners } from './saved/other-owners.ts';
import { Saver } from './saved/saver.ts';
import { Verifier } from './verifier/verifier.ts';

/** Milliseconds that a caller may take over a request's headers. Its body is watched by `dropIfStalled` instead. */
const HTTP_TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 0, connectionsCheckingInterval: 5000 };

/** Milliseconds. Above the minute for which proxies keep an idle connection, or a request could cross its closing. */
const KEEP_ALIVE_MS = 65_000;

const STOPPING = 'This server is stopping; try again in a moment.';

export interface RunningServer extends Addresses {
  readonly port: number;
  /** The address that browsers use for this process's rooms. Only a process of a cluster has one. */
  readonly publicAddress?: string;
  /** Stops taking players, tells those who are connected, and resolves once their rooms and replays are on the disk. */
  stop(): Promise<void>;
}

/** Serves the game on one port, or throws a `StartError`. Colyseus keeps global state, so call it once in a process. */
export async function startServer(settings: ServerSettings, clientDir: string, log: Logger): Promise<RunningServer> {
  const { port, host, basePath, dataDir, levels } = settings;
  if (!existsSync(join(clientDir, 'index.html'))) {
    throw new StartError('The game has not been built yet; run "npm run build" first.');
  }
  const replayStore = new ReplayStore(join(dataDir, 'replays'), 1e6 * settings.replayMb, log);
  const overload = new Overload(log);
  const scheduler = new Scheduler(new SystemTimer(), (isBehind, now, rooms) => {
    overload.report(isBehind, now, rooms);
    capacity.update(now, isBehind);
  });
  const capacity: Capacity = new Capacity(() => ({
    busyMs: performance.eventLoopUtilization().active - scheduler.spent.heavyMs,
    turnsMs: scheduler.spent.lightMs,
  }));
  const limits = new Limits(settings, log);
  const http = createServer({ ...HTTP_TIMEOUTS, keepAliveTimeout: KEEP_ALIVE_MS });
  const bound = (): AddressInfo => http.address() as AddressInfo;
  const addresses = (): Addresses => addressesOf(bound(), networkInterfaces(), basePath);
  const publicAddress = (): string =>
    settings.publicAddress ?? (addresses().lanUrls[0] ?? addresses().localUrl).replace('http://', '');
  // Loaded only now, because most hosts have no Redis.
  const cluster = settings.redis
    ? await (await import('./infra/cluster.ts')).Cluster.connect(settings.redis, publicAddress, log)
    : null;

  const database = await Database.open(settings, log);
  await database.whenUp(() => database.use(storeStarterPack));
  const [verifier, workshop] = [new Verifier(), workshopSource(database, log)];
  const api = communityRoutes({ database, limits, settings, verifier, findRoom: titleOfRoom, log });
  const runPoster = new RunPoster({ database, verifier, settings, log });
  const closedRooms = new ClosedRooms(join(dataDir, 'closed-rooms'));
  const { saver, adoption } = keepRooms(settings, closedRooms, cluster, log);

  let isStopping = false;
  const whyClosed = (): string | null => (isStopping ? STOPPING : cluster?.isUp === false ? REDIS_DOWN : null);
  const placement = new Placement(cluster, limits, overload, capacity);
  const metrics = settings.metrics ? metricsRoute(http) : null;
  const stopped = new AbortController();
  const pictures = new Pictures((levelText) => drawInProcess(levelText, stopped.signal));
  const previews = { subjects: subjectsIn(replayStore, database), pictures, limits, log };
  const colyseus = new Server({
    transport: new LimitedTransport(http, limits),
    ...(cluster && { presence: cluster.presence, driver: cluster.driver }),
    selectProcessIdToCreateRoom: (_type, options) => placement.processFor(options),
    express: (app) =>
      addRoutes(app, {
        clientDir,
        basePath,
        reach: addresses,
        replayStore,
        levels,
        api,
        community: settings.community,
        previews,
        metrics,
        whyClosed,
        overload,
      }),
    logger: quietly(log),
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus.router = quietRouter();
  colyseus.define(
    ROOM_TYPE,
    class extends GameRoom {
      protected readonly services = {
        ...settings,
        log,
        replayStore,
        saver,
        closedRooms,
        scheduler,
        capacity,
        workshop,
        runPoster,
      };
    },
  );
  adoption.holdJoins();
  offerQuickMatch();
  guardMatchmaking(limits, whyClosed);

  await listen(colyseus, http, port, host);
  const headers = securityHeaders(cluster && new URL(`http://${publicAddress()}`).hostname);
  guardRequests(http, { basePath, headers, callers: new Callers(settings.trustProxy ?? [], log), limits });
  await cluster?.join(placement.freeCapacity);
  // Its first round comes before any adoption, so that a room that was closed meanwhile is not restored.
  const stopUpkeep = await keepUp(database, () => enforceClosures(database, closedRooms, adoption, log), log);
  void adoption.run();
  void replayStore.prune();
  void database.whenUp(() => recheckAll({ database, verifier, log }));
  return {
    ...addresses(),
    port: bound().port,
    ...(cluster && { publicAddress: publicAddress() }),
    async stop() {
      isStopping = true;
      stopped.abort();
      stopUpkeep();
      adoption.stop();
      cluster?.leave();
      // Colyseus would do this too, but only after it has heard from Redis.
      await Promise.all(matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN));
      await saver.stop();
      await Promise.all([verifier.stop(), database.close()]);
      if (cluster?.isUp === false) return;
      await colyseus.gracefullyShutdown(false);
      http.closeAllConnections();
    },
  };
}

/** The parts that let rooms outlive their process. */
function keepRooms(
  settings: ServerSettings,
  closedRooms: ClosedRooms,
  cluster: Cluster | null,
  log: Logger,
): { saver: Saver; adoption: Adoption } {
  const root = join(settings.dataDir, 'rooms');
  const lease = new Lease(root, cluster !== null);
  // As long as the room would have lasted, had its players dropped and its server run on.
  const freeRooms = new FreeRooms(lease, 1000 * (settings.rejoinSeconds + settings.emptyRoomSeconds), log);
  return {
    saver: new Saver(lease, log),
    adoption: new Adoption(new OtherOwners(root, lease), freeRooms, closedRooms, cluster, log),
  };
}

/** Colyseus logs a stack trace for every refused player and taken port. Real faults reach the log through the rooms. */
function quietly(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void => log.debug(format(...parts));
  return { debug, info: debug, trace: debug, warn: debug, error: debug };
}
