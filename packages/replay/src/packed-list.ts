import { Encoder } from '@msgpack/msgpack';

const encoder = new Encoder({ forceFloat32: true, ignoreUndefined: true });

/** MessagePack's first byte for a list whose length follows in two bytes. */
const LIST_16 = 0xdc;

const HEADER_BYTES = 3;

/** Enough for a block's patches or events in most chambers. */
const FIRST_BYTES = 2048;

/**
 * A list in MessagePack, whose items are encoded as they come. Kept as objects until their block ends, they would reach
 * the garbage collector's old generation, which costs more than encoding them does.
 */
export class PackedList {
  private buffer = new Uint8Array(FIRST_BYTES);
  private size = HEADER_BYTES;
  private items = 0;

  get bytes(): Uint8Array {
    this.buffer.set([LIST_16, this.items >> 8, this.items & 255]);
    return this.buffer.subarray(0, this.size);
  }

  /** Numbers keep the precision of 32 bits. */
  push(value: unknown): void {
    this.pushPacked(encoder.encodeSharedRef(value));
  }

  pushPacked(item: Uint8Array): void {
    const size = this.size + item.length;
    if (size > this.buffer.length) {
      const larger = new Uint8Array(2 * size);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(item, this.size);
    this.size = size;
    this.items++;
  }
}
