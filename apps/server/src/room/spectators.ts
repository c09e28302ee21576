import { type Client, ServerError } from '@colyseus/core';
import {
  DISMISSAL,
  MAX_WATCHERS,
  REFUSAL,
  type SpectatorConnection,
  type SpectatorStream,
  type TalkEvent,
  writeTalkEvent,
} from '@throughline/netcode';
import { watcherCount } from '../infra/metrics.ts';
import { GuardedSocket } from '../net/guarded-socket.ts';
import type { JoinRequest, Visitor } from './join-request.ts';
import type { LobbyState } from './lobby-state.ts';

/** Milliseconds for which a watcher who has dropped can come back to a locked room: enough for a reload or a tunnel. */
const EXPECTED_MS = 60_000;

interface Place {
  readonly socket: GuardedSocket;
  readonly connection: SpectatorConnection;
  readonly visitor: Visitor;
}

/** One room's watchers. They have no seat, and only a seat can play, vote or talk. */
export class Spectators {
  private readonly watchers = new Map<Client, Place>();
  private dropped: { readonly visitor: Visitor; readonly until: number }[] = [];

  constructor(
    private readonly spectatorStream: SpectatorStream,
    private readonly lobby: Pick<LobbyState, 'watchers' | 'watcherNames'>,
  ) {}

  /** Of those who are watching, or are expected back. */
  get passes(): string[] {
    const expected = this.dropped.filter(({ until }) => until > performance.now());
    return [...this.watchers.values(), ...expected].flatMap(({ visitor }) => visitor.pass ?? []);
  }

  /** Admits a client, or throws its refusal. */
  join(client: Client, { visitor, name }: JoinRequest): void {
    if (this.watchers.size >= MAX_WATCHERS) {
      throw new ServerError(
        REFUSAL.crowded,
        `This room already has ${MAX_WATCHERS} watchers, which is the most it takes.`,
      );
    }
    const socket = new GuardedSocket(client);
    this.watchers.set(client, {
      socket,
      visitor,
      connection: this.spectatorStream.admit(socket.stream, socket.isCongested),
    });
    this.dropped = this.dropped.filter((place) => place.visitor.pass !== visitor.pass);
    this.lobby.watcherNames.set(client.sessionId, name);
    watcherCount.inc();
    this.lobby.watchers = this.watchers.size;
  }

  leave(client: Client, isByChoice: boolean): void {
    const place = this.watchers.get(client);
    if (place === undefined) return;
    place.connection.close();
    this.watchers.delete(client);
    this.lobby.watcherNames.delete(client.sessionId);
    watcherCount.dec();
    this.lobby.watchers = this.watchers.size;
    if (isByChoice) return;
    const until = performance.now() + EXPECTED_MS;
    this.dropped = [...this.dropped, { visitor: place.visitor, until }].slice(-MAX_WATCHERS);
  }

  /** Puts out each watcher who is meant, and says who they were. */
  kick(isMeant: (id: string, visitor: Visitor) => boolean): Visitor[] {
    const meant = [...this.watchers].filter(([{ sessionId }, { visitor }]) => isMeant(sessionId, visitor));
    for (const [client] of meant) {
      this.leave(client, true);
      client.leave(DISMISSAL.kicked);
    }
    return meant.map(([, { visitor }]) => visitor);
  }

  connectionOf(client: Client): SpectatorConnection | undefined {
    return this.watchers.get(client)?.connection;
  }

  tell(reply: TalkEvent): void {
    const talk = writeTalkEvent(reply);
    for (const { socket } of this.watchers.values()) socket.tell(talk);
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    for (const { socket } of this.watchers.values()) socket.watch(ms);
  }
}
