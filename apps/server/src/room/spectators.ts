import { type Client, ServerError } from '@colyseus/core';
import {
  DISMISSAL,
  MAX_SPECTATORS,
  REFUSAL,
  type SpectatorConnection,
  type SpectatorStream,
  type TalkEvent,
  writeTalkEvent,
} from '@throughline/netcode';
import { spectatorCount } from '../infra/metrics.ts';
import { GuardedSocket } from '../net/guarded-socket.ts';
import type { ClientIdentity, JoinRequest } from './join-request.ts';
import type { LobbyState } from './lobby-state.ts';

/** Milliseconds for which a spectator who has dropped can come back to a locked room: enough for a reload or a tunnel. */
const REJOIN_MS = 60_000;

interface Spectator {
  readonly socket: GuardedSocket;
  readonly connection: SpectatorConnection;
  readonly identity: ClientIdentity;
}

/** One room's spectators. They have no seat, and only a seat can play, vote or talk. */
export class Spectators {
  private readonly connected = new Map<Client, Spectator>();
  private dropped: { readonly reconnectToken: string; readonly until: number }[] = [];

  constructor(
    private readonly spectatorStream: SpectatorStream,
    private readonly lobby: Pick<LobbyState, 'watchers' | 'watcherNames'>,
  ) {}

  /** The tokens of those who are watching, or who dropped and may come back. */
  get reconnectTokens(): string[] {
    const expected = this.dropped.filter(({ until }) => until > performance.now());
    const present = [...this.connected.values()].map(({ identity }) => identity);
    return [...expected, ...present].flatMap(({ reconnectToken }) => reconnectToken ?? []);
  }

  /** Counts these as having just dropped. */
  expect(reconnectTokens: readonly string[]): void {
    const until = performance.now() + REJOIN_MS;
    const added = reconnectTokens.map((reconnectToken) => ({ reconnectToken, until }));
    this.dropped = [...this.dropped, ...added].slice(-MAX_SPECTATORS);
  }

  /** Admits a client. Throws a `ServerError` if the room has too many spectators. */
  join(client: Client, { identity, name }: JoinRequest): void {
    if (this.connected.size >= MAX_SPECTATORS) {
      throw new ServerError(
        REFUSAL.crowded,
        `This room already has ${MAX_SPECTATORS} watchers, which is the most it takes.`,
      );
    }
    const socket = new GuardedSocket(client);
    const connection = this.spectatorStream.admit(socket.sendStream, socket.isCongested);
    socket.listen(connection.receive);
    this.connected.set(client, { socket, identity, connection });
    this.dropped = this.dropped.filter((spectator) => spectator.reconnectToken !== identity.reconnectToken);
    this.lobby.watcherNames.set(client.sessionId, name);
    spectatorCount.inc();
    this.lobby.watchers = this.connected.size;
  }

  leave(client: Client, isByChoice: boolean): void {
    const spectator = this.connected.get(client);
    if (spectator === undefined) return;
    spectator.connection.close();
    this.connected.delete(client);
    this.lobby.watcherNames.delete(client.sessionId);
    spectatorCount.dec();
    this.lobby.watchers = this.connected.size;
    const { reconnectToken } = spectator.identity;
    if (!isByChoice && reconnectToken) this.expect([reconnectToken]);
  }

  /** Removes each spectator who matches, and returns who they were. */
  kick(matches: (id: string, identity: ClientIdentity) => boolean): ClientIdentity[] {
    const matching = [...this.connected].filter(([{ sessionId }, { identity }]) => matches(sessionId, identity));
    for (const [client] of matching) {
      this.leave(client, true);
      client.leave(DISMISSAL.kicked);
    }
    return matching.map(([, { identity }]) => identity);
  }

  sendTalk(event: TalkEvent): void {
    const bytes = writeTalkEvent(event);
    for (const { socket } of this.connected.values()) socket.sendTalk(bytes);
  }

  /** Call it several times a second, with the milliseconds since the last call. */
  update(ms: number): void {
    for (const { socket } of this.connected.values()) socket.update(ms);
  }
}
