import { ServerError } from '@colyseus/core';
import { REFUSAL } from '@throughline/netcode';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { countRefusal } from './metrics.ts';

/** What one process allows. docs/hosting.md gives the reason for each default. */
export interface LimitSettings {
  readonly maxRooms: number;
  /** WebSockets that one address has open. */
  readonly maxConnections: number;
  /** Rooms that one address creates in a minute. */
  readonly maxCreations: number;
  /** HTTP requests from one address in a minute. */
  readonly maxRequests: number;
  /** Messages on one connection in a second. */
  readonly maxMessages: number;
  readonly maxMessageKb: number;
  /** A request to create a room, which may hold a level. */
  readonly maxUploadKb: number;
}

/** Seconds over which requests and creations are counted. The flags and the refusals call it a minute. */
export const RATE_SECONDS = 60;

/** Milliseconds between log lines about one limit, so that a flood can't fill the log. */
const REPORT_MS = 60_000;

/** Reading a large level holds up every room, so each this many characters of it count as one more room created. */
const LEVEL_CHARACTERS_PER_ROOM = 20_000;

/** How many of something each address has open. */
export class OpenCounts {
  private readonly counts = new Map<string, number>();

  of(address: string): number {
    return this.counts.get(address) ?? 0;
  }

  add(address: string, socket: NodeJS.EventEmitter): void {
    this.counts.set(address, this.of(address) + 1);
    socket.once('close', () => {
      if (this.of(address) > 1) this.counts.set(address, this.of(address) - 1);
      else this.counts.delete(address);
    });
  }
}

/** Counts what each address does. Each check throws a `ServerError` whose code is an HTTP status. */
export class Limits {
  readonly connections = new OpenCounts();
  private readonly requests: RateLimiterMemory;
  private readonly creations: RateLimiterMemory;
  private readonly reportedAt = new Map<string, number>();

  constructor(
    readonly settings: LimitSettings,
    private readonly log: Logger,
  ) {
    this.requests = new RateLimiterMemory({ points: settings.maxRequests, duration: RATE_SECONDS });
    this.creations = new RateLimiterMemory({ points: settings.maxCreations, duration: RATE_SECONDS });
  }

  /** Each purpose has an allowance of its own. */
  async spendRequest(address: string, purpose: 'play' | 'offline' = 'play'): Promise<void> {
    await this.requests.consume(`${purpose} ${address}`).catch(() => {
      const text = `Your network has made over ${this.settings.maxRequests} requests in a minute; wait a minute.`;
      throw this.refusal('requests', address, REFUSAL.tooMany, text);
    });
  }

  /** `level` is the text of the level that the room is to open on, or empty. */
  async spendCreation(address: string, level: string): Promise<void> {
    const { maxCreations } = this.settings;
    const rooms = Math.min(maxCreations, 1 + Math.floor(level.length / LEVEL_CHARACTERS_PER_ROOM));
    await this.creations.consume(address, rooms).catch(() => {
      const weight = rooms > 1 ? `, and a level of this size counts as ${rooms}` : '';
      const text = `Your network may create ${maxCreations} rooms in a minute${weight}; wait a minute.`;
      throw this.refusal('creations', address, REFUSAL.tooMany, text);
    });
  }

  checkConnections(address: string): void {
    const { maxConnections } = this.settings;
    if (this.connections.of(address) < maxConnections) return;
    const text = `Your network already has ${maxConnections} connections to this server, which is the most allowed.`;
    throw this.refusal('connections', address, REFUSAL.tooMany, text);
  }

  noRoomLeft(): ServerError {
    const text = 'This server has as many rooms as it can hold; try again in a few minutes.';
    return this.refusal('rooms', undefined, REFUSAL.unavailable, text);
  }

  /** Tells the host, through the metrics and the log, that a limit was reached. */
  report(limit: string, address: string | undefined): void {
    countRefusal(limit);
    const now = performance.now();
    if (now - (this.reportedAt.get(limit) ?? -Infinity) < REPORT_MS) return;
    this.reportedAt.set(limit, now);
    this.log.warn({ limit, address }, 'A limit was reached');
  }

  refusal(limit: string, address: string | undefined, status: number, text: string): ServerError {
    this.report(limit, address);
    return new ServerError(status, text);
  }
}
