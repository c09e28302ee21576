import type { Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';

/**
 * Messages that must reach the room, in order, whatever happens to the connection. A dead one takes messages for seconds
 * before anyone can tell, so each is kept until the room has answered a ping sent after it. Each must be safe to repeat.
 */
export class Outbox {
  /** Whether any has yet to arrive. */
  readonly isPending = signal(false);
  private readonly messages: { readonly type: number; readonly bytes: Uint8Array }[] = [];
  private room: Pick<Room, 'sendBytes' | 'ping'> | null = null;

  add(type: number, bytes: Uint8Array): void {
    if (this.messages.push({ type, bytes }) === 1) this.sendFirst();
  }

  /** Null while there is no connection. */
  connect(room: Outbox['room']): void {
    this.room = room;
    this.sendFirst();
  }

  /** One at a time, since the SDK keeps one ping. */
  private sendFirst(): void {
    const [{ room }, [message]] = [this, this.messages];
    this.isPending.value = message !== undefined;
    if (room === null || message === undefined) return;
    room.sendBytes(message.type, message.bytes);
    room.ping(() => {
      if (room !== this.room) return;
      this.messages.shift();
      this.sendFirst();
    });
  }
}
