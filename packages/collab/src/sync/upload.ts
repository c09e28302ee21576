import type { EditRequest } from '@throughline/netcode';
import { MAX_DOCUMENT_BYTES, PARTS_PER_BATCH, RefusedUpdate, TOO_LARGE } from './messages.ts';

/** Puts one editor's parts together again, and holds the editor to one batch at a time. */
export class Upload {
  private parts: Uint8Array[] = [];
  private bytes = 0;
  private partsAllowed = PARTS_PER_BATCH;

  /**
   * Returns a whole message, or `batch` if the editor now waits with more of one. After either, call `allowBatch` and send
   * `ready`. Throws a `RefusedUpdate` if the part is over a limit.
   */
  add({ part, isLast }: EditRequest): Uint8Array | 'batch' | null {
    if (this.partsAllowed-- <= 0) throw new RefusedUpdate('Edits were sent before the room was ready for them.');
    this.bytes += part.length;
    if (this.bytes > MAX_DOCUMENT_BYTES) throw new RefusedUpdate(TOO_LARGE);
    // A copy, because a part is a view that would keep a socket's whole buffer alive.
    this.parts.push(Uint8Array.from(part));
    if (!isLast) return this.partsAllowed === 0 ? 'batch' : null;

    const message = new Uint8Array(this.bytes);
    let offset = 0;
    for (const one of this.parts) {
      message.set(one, offset);
      offset += one.length;
    }
    [this.parts, this.bytes, this.partsAllowed] = [[], 0, 0];
    return message;
  }

  allowBatch(): void {
    this.partsAllowed = PARTS_PER_BATCH;
  }
}
