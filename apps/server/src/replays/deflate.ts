import { constants, deflateRawSync } from 'node:zlib';
import type { Deflate } from '@throughline/replay';

/** Bytes that the usual level compresses in about a millisecond. A block of 100 moving bodies is five times this. */
const LARGE_BYTES = 32_000;

/** Every room waits while a block is compressed, so a large one is done quickly, and comes out a fifth larger. */
export const deflate: Deflate = (bytes, { dictionary }) =>
  deflateRawSync(bytes, {
    dictionary,
    level: bytes.length > LARGE_BYTES ? constants.Z_BEST_SPEED : constants.Z_DEFAULT_COMPRESSION,
  });
