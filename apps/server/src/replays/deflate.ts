import { deflateRawSync } from 'node:zlib';
import type { Deflate } from '@throughline/replay';

/** Every room waits while a block is compressed. This takes about half as long as the usual level, for a twentieth more bytes. */
const LEVEL = 2;

export const deflate: Deflate = (bytes, { dictionary }) => deflateRawSync(bytes, { dictionary, level: LEVEL });
