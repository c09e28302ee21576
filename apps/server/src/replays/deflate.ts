import { deflateRawSync } from 'node:zlib';
import type { Deflate } from '@throughline/replay';

/** Every room waits while a block is compressed. This takes about half as long as the usual level, for a twentieth more bytes. */
const LEVEL = 2;

/** A block is a few kilobytes, so zlib's tables are a quarter of their usual size, and are quicker to clear. */
const TABLES = { windowBits: 13, memLevel: 6 };

export const deflate: Deflate = (bytes, { dictionary }) =>
  deflateRawSync(bytes, { dictionary, level: LEVEL, ...TABLES });
