import { TICK_RATE } from '@throughline/sim';
import {
  addressWithPath,
  filled,
  folder,
  oneOf,
  onOrOff,
  postgresUrl,
  proxies,
  type Reader,
  redisUrl,
  subPath,
  wholeNumber,
} from './readers.ts';

export interface Flag<Value> {
  /** The flag and its argument, in commander's syntax. */
  readonly usage: string;
  readonly variable: string;
  readonly help: string;
  readonly read: Reader<Value>;
  /** The default, as it would be typed. With no default, the value is null. */
  readonly fallback: string | null;
}

/** The environment variable is named after the flag, unless a name is given. */
function flag<Value, Fallback extends string | null>(
  usage: string,
  fallback: Fallback,
  read: Reader<Value>,
  help: string,
  variable = usage
    .replace(/^--| .*/g, '')
    .replaceAll('-', '_')
    .toUpperCase(),
): Flag<Value | Extract<Fallback, null>> {
  return { usage, variable, help, read, fallback };
}

/** The largest TCP port. */
const MAX_PORT = 65535;

/** Seconds at most. A held seat keeps its room running, and its robot blocks the other players. */
const HOUR_SECONDS = 3600;

/** A terabyte. */
const MAX_STORED_MB = 1_000_000;

/** High enough to mean no limit. */
const MILLION = 1_000_000;

/** The flags of `serve`, by the names that commander gives them. docs/hosting.md gives each limit's reason. */
export const FLAGS = {
  port: flag('--port <number>', '2567', wholeNumber(0, MAX_PORT), 'to listen on; 0 picks a free one'),
  host: flag(
    '--host <address>',
    '127.0.0.1',
    (name, typed) => filled(name, typed).trim(),
    'to listen on; 0.0.0.0 lets friends in',
  ),
  dataDir: flag('--data-dir <folder>', './throughline-data', folder, 'for what the server saves'),
  rejoinSeconds: flag(
    '--rejoin-seconds <number>',
    '60',
    wholeNumber(0, HOUR_SECONDS),
    'for which a dropped player’s seat is held',
  ),
  emptyRoomSeconds: flag(
    '--empty-room-seconds <number>',
    '300',
    wholeNumber(1, HOUR_SECONDS),
    'for which an empty room stays open',
  ),
  replayMb: flag(
    '--replay-mb <number>',
    '1000',
    wholeNumber(0, MAX_STORED_MB),
    'of replays to keep; 0 records nothing',
  ),
  levels: flag('--levels <folder>', null, filled, 'of level files that rooms can play', 'LEVELS_DIR'),
  community: flag('--community [on|off]', 'on', onOrOff, 'profiles, the workshop and leaderboards'),
  database: flag(
    '--database <url>',
    null,
    postgresUrl,
    'of PostgreSQL, in place of SQLite in the data folder',
    'DATABASE_URL',
  ),
  workshopMb: flag('--workshop-mb <number>', '1000', wholeNumber(0, MAX_STORED_MB), 'of published levels to keep'),
  boardsMb: flag('--boards-mb <number>', '2000', wholeNumber(0, MAX_STORED_MB), 'of ranked runs to keep'),
  basePath: flag('--base-path <path>', '/', subPath, 'under which the game is served'),
  trustProxy: flag('--trust-proxy <addresses>', null, proxies, 'whose X-Forwarded-For is believed, such as loopback'),
  redis: flag('--redis <url>', null, redisUrl, 'through which several processes form one service', 'REDIS_URL'),
  publicAddress: flag(
    '--public-address <address>',
    null,
    addressWithPath,
    'at which browsers reach this one process of a cluster',
  ),
  metrics: flag('--metrics [on|off]', 'off', onOrOff, 'serve Prometheus metrics at /metrics'),
  logLevel: flag(
    '--log-level <level>',
    'info',
    oneOf('debug', 'info', 'warn', 'error', 'silent'),
    'the least that is logged',
  ),
  logFormat: flag(
    '--log-format <format>',
    'auto',
    oneOf('auto', 'json', 'pretty'),
    'json or pretty; auto is pretty on a terminal',
  ),
  stopSeconds: flag(
    '--stop-seconds <number>',
    '8',
    wholeNumber(1, HOUR_SECONDS),
    'within which it exits after a signal',
  ),
  maxRooms: flag('--max-rooms <number>', '1000', wholeNumber(1, MILLION), 'in this process'),
  maxConnections: flag('--max-connections <number>', '256', wholeNumber(1, MILLION), 'open from one address'),
  maxCreations: flag('--max-creations <number>', '120', wholeNumber(1, MILLION), 'of rooms by one address in a minute'),
  maxRequests: flag('--max-requests <number>', '12000', wholeNumber(1, MILLION), 'from one address in a minute'),
  maxMessages: flag(
    '--max-messages <number>',
    '600',
    wholeNumber(2 * TICK_RATE, MILLION),
    'on one connection in a second',
  ),
  maxMessageKb: flag('--max-message-kb <number>', '4', wholeNumber(4, 1000), 'in one message from a player'),
  maxUploadKb: flag('--max-upload-kb <number>', '2100', wholeNumber(4, 100_000), 'in a request that holds a level'),
};

export type Settings = { readonly [Name in keyof typeof FLAGS]: ReturnType<(typeof FLAGS)[Name]['read']> };

/** Warnings about settings that are each valid, but probably a mistake together. */
export function warningsFor({ redis, publicAddress, trustProxy }: Settings): string[] {
  if (publicAddress && !redis) return ['--public-address does nothing without --redis.'];
  if (redis && trustProxy && !publicAddress) {
    return ['Without --public-address, browsers are sent past the proxy to this process’s own port to join its rooms.'];
  }
  return [];
}
