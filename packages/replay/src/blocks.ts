// A replay file as bytes: a signature, then blocks that each stand or fall alone. docs/replay-format.md has the layout.

import { decode, encode } from '@msgpack/msgpack';
import CRC32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';

/** The version of the replay file that this release writes and reads. */
const REPLAY_FORMAT = 1;

/** "TLREPLAY", in ASCII. The format's number follows in one byte. */
const SIGNATURE = Array.from('TLREPLAY', (letter) => letter.charCodeAt(0));

export const OPENING = Uint8Array.of(...SIGNATURE, REPLAY_FORMAT);

export const REPLAY_LIMITS = {
  /** About a day of two busy players. */
  fileBytes: 64_000_000,
  /** Once inflated: of one block, and of all. The busiest level that the limits allow makes blocks of half this. */
  blockBytes: 16_000_000,
  inflatedBytes: 1_000_000_000,
  /** A note is read on opening, so it must stay small. */
  noteBytes: 100_000,
} as const;

/** A file that can't be used at all, or not for what was asked. Its message is a sentence about "the file". */
export class ReplayError extends Error {}

/** Part of a file is not as it was written. What comes before it is still good. */
export class Damage extends Error {}

/** Four numbers of 32 bits: a checksum of all that follows it, and the lengths of the note, the body, and the body inflated. */
const PREFIX_BYTES = 16;

/** Compressed bytes inflated at a time. They can grow a thousandfold, so a body that lies about its size is caught early. */
const SIP_BYTES = 4096;

export interface Block {
  /** What a reader needs to know without inflating anything. */
  readonly note: unknown;
  /** The note's `type`, unchecked. */
  readonly type: unknown;
  /** The offset of the byte after it. */
  readonly end: number;
  /** Throws `Damage` if it is not what its prefix says. */
  body(): unknown;
}

/**
 * Bytes from the start of the first body of a type, which are the dictionary for every later one. It holds the names and
 * the usual values that each block would otherwise spell out again, and nothing plays without the first block anyway.
 */
const DICTIONARY_BYTES = 4096;

/** Makes a function that gives the bytes of one file's blocks, in turn. Bodies are MessagePack already. */
export function blockWriter(): (note: { readonly type: string }, body: Uint8Array) => Uint8Array {
  const dictionaries = new Map<string, Uint8Array>();
  return (note, body) => {
    const dictionary = dictionaries.get(note.type);
    if (!dictionary) dictionaries.set(note.type, body.slice(0, DICTIONARY_BYTES));
    return frame(encode(note), deflateSync(body, { dictionary }), body.length);
  };
}

function frame(label: Uint8Array, packed: Uint8Array, inflatedLength: number): Uint8Array {
  const bytes = new Uint8Array(PREFIX_BYTES + label.length + packed.length);
  const view = new DataView(bytes.buffer);
  for (const [index, length] of [label.length, packed.length, inflatedLength].entries())
    view.setUint32(4 + 4 * index, length);
  bytes.set(label, PREFIX_BYTES);
  bytes.set(packed, PREFIX_BYTES + label.length);
  view.setInt32(0, CRC32.buf(bytes.subarray(4)));
  return bytes;
}

/** The blocks of a file, in order. Throws `Damage` on reaching one that is cut short or changed. */
export function* readBlocks(bytes: Uint8Array): Generator<Block> {
  checkOpening(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const dictionaries = new Map<unknown, () => Uint8Array>();
  let inflated = 0;
  for (let at = OPENING.length; at < bytes.length; ) {
    if (at + PREFIX_BYTES > bytes.length) throw new Damage('is cut short');
    const [noteLength = 0, packedLength = 0, length = 0] = [4, 8, 12].map((offset) => view.getUint32(at + offset));
    const [start, end] = [at + PREFIX_BYTES + noteLength, at + PREFIX_BYTES + noteLength + packedLength];
    if (end > bytes.length) throw new Damage('is cut short');
    if (CRC32.buf(bytes.subarray(at + 4, end)) !== view.getInt32(at)) throw new Damage('is damaged');
    inflated += length;
    checkSizes(noteLength, length, inflated);
    const note = unpack(bytes.subarray(at + PREFIX_BYTES, start));
    const type = (note as { readonly type?: unknown } | null)?.type;
    const dictionary = dictionaries.get(type);
    const body = (): Uint8Array => inflate(bytes.subarray(start, end), length, dictionary?.());
    let first: Uint8Array | undefined;
    if (!dictionary) dictionaries.set(type, () => (first ??= body().slice(0, DICTIONARY_BYTES)));
    yield { note, type, end, body: () => unpack(body()) };
    at = end;
  }
}

export const startsLikeReplay = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => byte === bytes[index]);

function checkOpening(bytes: Uint8Array): void {
  if (bytes.length > REPLAY_LIMITS.fileBytes) throw overLimit('is larger than', REPLAY_LIMITS.fileBytes);
  const format = bytes[SIGNATURE.length];
  if (!format || !startsLikeReplay(bytes)) {
    throw new ReplayError(bytes.length === 0 ? 'the file is empty.' : 'the file is not a Throughline replay.');
  }
  if (format > REPLAY_FORMAT) {
    throw new ReplayError(
      `the file is a replay of format ${format}, but this version reads format ${REPLAY_FORMAT}; update Throughline.`,
    );
  }
}

function checkSizes(note: number, block: number, all: number): void {
  if (note > REPLAY_LIMITS.noteBytes) throw overLimit('has a note larger than', REPLAY_LIMITS.noteBytes);
  if (block > REPLAY_LIMITS.blockBytes) throw overLimit('has a block that inflates past', REPLAY_LIMITS.blockBytes);
  if (all > REPLAY_LIMITS.inflatedBytes) throw overLimit('inflates past', REPLAY_LIMITS.inflatedBytes);
}

function overLimit(what: string, limit: number): ReplayError {
  return new ReplayError(`the file ${what} the limit of ${limit / 1e6} MB.`);
}

function inflate(packed: Uint8Array, length: number, dictionary: Uint8Array | undefined): Uint8Array {
  const body = new Uint8Array(length);
  let filled = 0;
  const inflater = new Inflate({ dictionary }, (piece) => {
    // Past the end, this throws.
    body.set(piece, filled);
    filled += piece.length;
  });
  orDamaged(() => {
    for (let at = 0; at < packed.length; at += SIP_BYTES) {
      inflater.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
    }
  });
  if (filled < length) throw new Damage('is damaged');
  return body;
}

/** A list makes room for as many items as it claims, so none may claim more than there are bytes for, or than a track has. */
const MAX_LIST = 4096;

const unpack = (bytes: Uint8Array): unknown =>
  orDamaged(() => decode(bytes, { maxArrayLength: Math.min(MAX_LIST, bytes.length) }));

/** Runs a reading of untrusted data. However it fails, the cause is the same. */
export function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Damage('is damaged', { cause });
  }
}
