import type { Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import { MESSAGE, type RoomRequest, writeRequest } from '@throughline/netcode';

/**
 * Requests that must reach the room, in order, whatever happens to the connection. A dead socket accepts messages for
 * seconds, so each request is kept until the room has answered a ping sent after it. Each must be safe to repeat.
 */
export class Outbox {
  /** Whether any request has yet to arrive. */
  readonly isPending = signal(false);
  private readonly requests: RoomRequest[] = [];
  private room: Pick<Room, 'sendBytes' | 'ping'> | null = null;

  add(request: RoomRequest): void {
    if (this.requests.push(request) === 1) this.sendFirst();
  }

  /** Pass null while there is no connection. */
  connect(room: Outbox['room']): void {
    this.room = room;
    this.sendFirst();
  }

  /** Requests go one at a time, because the SDK tracks only one ping. */
  private sendFirst(): void {
    const [{ room }, [request]] = [this, this.requests];
    this.isPending.value = request !== undefined;
    if (room === null || request === undefined) return;
    room.sendBytes(MESSAGE.request, writeRequest(request));
    room.ping(() => {
      if (room !== this.room) return;
      this.requests.shift();
      this.sendFirst();
    });
  }
}
