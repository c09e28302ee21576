import type { LevelFile } from '@throughline/sim';
import { ReplayError, readBlocks } from './blocks.ts';

/**
 * The level in a replay's first block, for far less work than opening it. The file may be cut short after that block.
 * The level is not checked, so the file must be a trusted one.
 */
export function levelFileIn(bytes: Uint8Array): LevelFile {
  const [head] = readBlocks(bytes);
  if (head?.type !== 'head') throw new ReplayError('the file has no level.');
  return head.body() as LevelFile;
}
