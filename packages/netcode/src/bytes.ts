// The numbers of the tick stream, as bytes. Messages are a few dozen bytes, and are built up in plain lists.

import { Decoder, Encoder } from '@msgpack/msgpack';

const [encoder, decoder] = [new Encoder({ ignoreUndefined: true }), new Decoder()];

export const toMessagePack = (value: unknown): Uint8Array => encoder.encode(value);
export const fromMessagePack = (bytes: Uint8Array): unknown => decoder.decode(bytes);

/** The most bytes in a count: 49 bits, which a number holds exactly. */
const MAX_COUNT_BYTES = 7;

/** A whole number from 0 up, seven bits to a byte, lowest first. The top bit says that more follow. */
export function putCount(out: number[], count: number): void {
  let left = count;
  for (; left >= 128; left = Math.floor(left / 128)) out.push(128 + (left % 128));
  out.push(left);
}

/** A whole number of either sign, as the count 0, 1, 2, 3 for 0, -1, 1, -2. */
export function putSigned(out: number[], value: number): void {
  putCount(out, value < 0 ? -2 * value - 1 : 2 * value);
}

/** A whole number in `size` bytes, lowest first. */
export function putFixed(out: number[], value: number, size: number): void {
  for (let index = 0; index < size; index++) out.push((value >>> (8 * index)) & 255);
}

/** Any plain data, as MessagePack after its length. */
export function putValue(out: number[], value: unknown): void {
  const bytes = toMessagePack(value);
  putCount(out, bytes.length);
  for (const byte of bytes) out.push(byte);
}

/** Reads what those wrote. It throws if the bytes run out. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at === this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError('The message is cut short.');
    return byte;
  }

  count(): number {
    for (let index = 0, count = 0, weight = 1; index < MAX_COUNT_BYTES; index++, weight *= 128) {
      const byte = this.byte();
      count += (byte & 127) * weight;
      if (byte < 128) return count;
    }
    throw new RangeError('A number is too long.');
  }

  signed(): number {
    const count = this.count();
    return count % 2 === 0 ? count / 2 : -(count + 1) / 2;
  }

  fixed(size: number): number {
    let value = 0;
    for (let index = 0; index < size; index++) value |= this.byte() << (8 * index);
    return value >>> 0;
  }

  value(): unknown {
    const size = this.count();
    this.at += size;
    if (this.at > this.bytes.length) throw new RangeError('The message is cut short.');
    return fromMessagePack(this.bytes.subarray(this.at - size, this.at));
  }
}
