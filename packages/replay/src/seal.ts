import { encode } from '@msgpack/msgpack';
import { blockWriter, Damage, readBlocks } from './blocks.ts';

/**
 * A recording that is still being written, or whose writer was stopped, as a complete file of what it holds so far.
 * A file that has its end, or is damaged in any other way, comes back as it is.
 */
export function seal(bytes: Uint8Array): Uint8Array {
  let length = 0;
  try {
    for (const { type, end } of readBlocks(bytes)) {
      if (type === 'end') return bytes;
      // A stretch's frames are written first, and are no use without its scenes.
      if (type === 'scenes') length = end;
    }
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    if (error.message !== 'is cut short') return bytes;
  }
  if (length === 0) return bytes;
  const ending = blockWriter()({ type: 'end' }, encode(null));
  const sealed = new Uint8Array(length + ending.length);
  sealed.set(bytes.subarray(0, length));
  sealed.set(ending, length);
  return sealed;
}
