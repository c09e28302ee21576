import { encode } from '@msgpack/msgpack';
import { blockWriter, DamageError, readBlocks } from './blocks.ts';

/**
 * Completes a recording that is still being written, or whose writer was stopped, by adding an end block.
 * A file that already has an end block, or is damaged in any other way, is returned unchanged.
 */
export function seal(bytes: Uint8Array): Uint8Array {
  let length = 0;
  try {
    for (const { type, end } of readBlocks(bytes)) {
      if (type === 'end') return bytes;
      // An inputs block is written before its scenes block, and is useless without it.
      if (type === 'scenes') length = end;
    }
  } catch (error) {
    if (!(error instanceof DamageError)) throw error;
    if (error.message !== 'is cut short') return bytes;
  }
  if (length === 0) return bytes;
  const ending = blockWriter()({ type: 'end' }, encode(null));
  const sealed = new Uint8Array(length + ending.length);
  sealed.set(bytes.subarray(0, length));
  sealed.set(ending, length);
  return sealed;
}
