import { type Client, ServerError } from '@colyseus/core';
import { type Audience, MAX_WATCHERS, REFUSAL, type Reply, type Viewing, writeTalk } from '@throughline/netcode';
import { GuardedSocket } from './guarded-socket.ts';
import { watcherCount } from './metrics.ts';

/** One room's watchers. They have no seat, and only a seat can play, vote or talk. */
export class Gallery {
  private readonly watchers = new Map<Client, { readonly socket: GuardedSocket; readonly viewing: Viewing }>();

  constructor(
    private readonly audience: Audience,
    private readonly lobby: { watchers: number },
  ) {}

  /** Admits a client, or throws its refusal. */
  join(client: Client): void {
    if (this.watchers.size >= MAX_WATCHERS) {
      throw new ServerError(
        REFUSAL.crowded,
        `This room already has ${MAX_WATCHERS} watchers, which is the most it takes.`,
      );
    }
    const socket = new GuardedSocket(client);
    this.watchers.set(client, { socket, viewing: this.audience.admit(socket.stream, socket.isCongested) });
    watcherCount.inc();
    this.lobby.watchers = this.watchers.size;
  }

  leave(client: Client): void {
    this.watchers.get(client)?.viewing.close();
    if (this.watchers.delete(client)) watcherCount.dec();
    this.lobby.watchers = this.watchers.size;
  }

  viewingOf(client: Client): Viewing | undefined {
    return this.watchers.get(client)?.viewing;
  }

  tell(reply: Reply): void {
    const talk = writeTalk(reply);
    for (const { socket } of this.watchers.values()) socket.tell(talk);
  }

  /** Call it on each tick, with the milliseconds since the last. */
  watch(ms: number): void {
    for (const { socket } of this.watchers.values()) socket.watch(ms);
  }
}
