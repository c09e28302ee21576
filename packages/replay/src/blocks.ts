// A replay file as bytes: a signature, then blocks that each have a checksum. docs/replay-format.md has the layout.

import { decode, encode } from '@msgpack/msgpack';
import CRC32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';

/** The version of the replay file that this release writes. It reads every earlier one too. */
const REPLAY_FORMAT = 2;

/** "TLREPLAY", in ASCII. The format's number follows in one byte. */
const SIGNATURE = Array.from('TLREPLAY', (letter) => letter.charCodeAt(0));

export const FILE_HEADER = Uint8Array.of(...SIGNATURE, REPLAY_FORMAT);

export const REPLAY_LIMITS = {
  /** Enough for about a day's play by two busy players. */
  fileBytes: 64_000_000,
  /** Inflated bytes of one block, and of the whole file. The busiest level allowed makes blocks of half this size. */
  blockBytes: 16_000_000,
  inflatedBytes: 1_000_000_000,
  /** A block's note (its uncompressed metadata) is read when the file is opened, so it must stay small. */
  noteBytes: 100_000,
} as const;

/** A file that can't be used at all, or not for what was asked. Its message is a sentence about "the file". */
export class ReplayError extends Error {}

/** Part of a file is corrupt or missing. The blocks before it can still be played. */
export class DamageError extends Error {}

/** Four numbers of 32 bits: a checksum of all that follows it, and the lengths of the note, the body, and the body inflated. */
const PREFIX_BYTES = 16;

/** Compressed bytes inflated at a time. They make 17 MB at most, so a body that is larger than it claims is soon caught. */
const INFLATE_CHUNK_BYTES = 16_384;

export interface Block {
  /** What a reader needs to know without inflating anything. */
  readonly note: unknown;
  /** The note's `type`, unchecked. */
  readonly type: unknown;
  /** The offset of the byte after it. */
  readonly end: number;
  /** Inflates and decodes the body. Throws `DamageError` if that fails, or its length is wrong. */
  body(): unknown;
}

/**
 * Bytes from the start of the first body of a type, which are the dictionary for every later one. It holds the names and
 * the usual values that each block would otherwise spell out again, and nothing plays without the first block anyway.
 */
const DICTIONARY_BYTES = 4096;

/** Makes raw deflate. Node's `deflateRawSync` is one. */
export type Deflate = (bytes: Uint8Array, options: { dictionary?: Uint8Array }) => Uint8Array;

/** Makes a function that encodes one file's blocks, in order. It expects each body as MessagePack. */
export function blockWriter(
  deflate: Deflate = deflateSync,
): (note: { readonly type: string }, body: Uint8Array) => Uint8Array {
  const dictionaries = new Map<string, Uint8Array>();
  return (note, body) => {
    const dictionary = dictionaries.get(note.type);
    if (!dictionary) dictionaries.set(note.type, body.slice(0, DICTIONARY_BYTES));
    return encodeBlock(encode(note), deflate(body, { dictionary }), body.length);
  };
}

function encodeBlock(note: Uint8Array, packed: Uint8Array, inflatedLength: number): Uint8Array {
  const bytes = new Uint8Array(PREFIX_BYTES + note.length + packed.length);
  const view = new DataView(bytes.buffer);
  for (const [index, length] of [note.length, packed.length, inflatedLength].entries())
    view.setUint32(4 + 4 * index, length);
  bytes.set(note, PREFIX_BYTES);
  bytes.set(packed, PREFIX_BYTES + note.length);
  view.setInt32(0, CRC32.buf(bytes.subarray(4)));
  return bytes;
}

/** The blocks of a file, in order. Throws `DamageError` on reaching one that is cut short or changed. */
export function* readBlocks(bytes: Uint8Array): Generator<Block> {
  checkFileHeader(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const dictionaries = new Map<unknown, () => Uint8Array>();
  let inflated = 0;
  for (let at = FILE_HEADER.length; at < bytes.length; ) {
    if (at + PREFIX_BYTES > bytes.length) throw new DamageError('is cut short');
    const [noteLength = 0, packedLength = 0, length = 0] = [4, 8, 12].map((offset) => view.getUint32(at + offset));
    const [start, end] = [at + PREFIX_BYTES + noteLength, at + PREFIX_BYTES + noteLength + packedLength];
    if (end > bytes.length) throw new DamageError('is cut short');
    if (CRC32.buf(bytes.subarray(at + 4, end)) !== view.getInt32(at)) throw new DamageError('is damaged');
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

/** The pieces of a copy of a file, in which each note is replaced by what `change` gives for it, unless that is null. */
export function rewriteNotes(bytes: Uint8Array, change: (note: unknown) => object | null): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const pieces = [bytes.subarray(0, FILE_HEADER.length)];
  let at = FILE_HEADER.length;
  for (const { note, end } of readBlocks(bytes)) {
    const [changed, packed] = [change(note), bytes.subarray(end - view.getUint32(at + 8), end)];
    pieces.push(changed ? encodeBlock(encode(changed), packed, view.getUint32(at + 12)) : bytes.subarray(at, end));
    at = end;
  }
  return pieces;
}

export const startsLikeReplay = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => byte === bytes[index]);

export const formatOf = (bytes: Uint8Array): number => bytes[SIGNATURE.length] ?? 0;

function checkFileHeader(bytes: Uint8Array): void {
  if (bytes.length > REPLAY_LIMITS.fileBytes) throw overLimit('is larger than', REPLAY_LIMITS.fileBytes);
  const format = formatOf(bytes);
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
    // This throws if the body is longer than its prefix claims.
    body.set(piece, filled);
    filled += piece.length;
  });
  orDamaged(() => {
    for (let at = 0; at < packed.length; at += INFLATE_CHUNK_BYTES) {
      inflater.push(packed.subarray(at, at + INFLATE_CHUNK_BYTES), at + INFLATE_CHUNK_BYTES >= packed.length);
    }
  });
  if (filled < length) throw new DamageError('is damaged');
  return body;
}

/** Items in any list in a file, such as one tick's events. The decoder allocates a list's claimed length up front. */
const MAX_LIST = 4096;

const unpack = (bytes: Uint8Array): unknown =>
  orDamaged(() => decode(bytes, { maxArrayLength: Math.min(MAX_LIST, bytes.length) }));

/** Runs a function that reads untrusted data, and reports any failure as a `DamageError`. */
export function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new DamageError('is damaged', { cause });
  }
}
