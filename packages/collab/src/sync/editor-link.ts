import { type EditRequest, MAX_EDIT_PART_BYTES } from '@throughline/netcode';
import * as Y from 'yjs';
import { type EditEvent, PARTS_PER_BATCH } from './messages.ts';

/**
 * Keeps a document in step with a room's, for as long as one socket lasts. Its first message is its state vector, and each
 * later one an update. A message goes in parts, since a room takes only small ones.
 */
export class EditorLink {
  /** Whether the room has sent what it has. */
  isWelcome = false;
  /** What is left to send of the present message. */
  private rest: Uint8Array;
  private waiting: Uint8Array[] = [];
  private isRoomReady = true;

  constructor(
    private readonly doc: Y.Doc,
    private readonly send: (request: EditRequest) => void,
  ) {
    this.rest = Y.encodeStateVector(doc);
    doc.on('update', this.onUpdate);
    this.sendBatch();
  }

  /** Whether the room has every edit that this document has. */
  get isSettled(): boolean {
    return this.isWelcome && this.isRoomReady;
  }

  receive(event: EditEvent): void {
    if (event.type === 'welcome' || event.type === 'update') Y.applyUpdate(this.doc, event.update, this);
    if (event.type === 'welcome') {
      this.isWelcome = true;
      this.waiting = [Y.encodeStateAsUpdate(this.doc, event.vector)];
    }
    this.isRoomReady ||= event.type === 'ready';
    this.sendBatch();
  }

  close(): void {
    this.doc.off('update', this.onUpdate);
  }

  private readonly onUpdate = (update: Uint8Array, origin: unknown): void => {
    if (origin === this || !this.isWelcome) return;
    this.waiting.push(update);
    this.sendBatch();
  };

  private sendBatch(): void {
    if (!this.isRoomReady) return;
    if (this.rest.length === 0 && this.waiting.length > 0) this.rest = Y.mergeUpdates(this.waiting.splice(0));
    for (let count = 0; count < PARTS_PER_BATCH && this.rest.length > 0; count++) {
      const part = this.rest.subarray(0, MAX_EDIT_PART_BYTES);
      this.rest = this.rest.subarray(part.length);
      this.isRoomReady = false;
      this.send({ type: 'edit', part, isLast: this.rest.length === 0 });
    }
  }
}
