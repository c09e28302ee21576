import { createHash } from 'node:crypto';
import { type LevelFile, playedTextOf } from '@throughline/sim';

/** A SHA-256, in hexadecimal, of all that affects play in a level. Its words, looks and recorded solution are left out. */
export const fingerprintOf = (file: LevelFile): string => createHash('sha256').update(playedTextOf(file)).digest('hex');
