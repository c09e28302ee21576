// A level in the fragment of a link, which a browser never sends to a server: a version, a dot, then its deflated text.

import { FileError, LIMITS, tooLarge } from '@throughline/sim';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

const LINK_FORMAT = 1;

/** Characters. Every current browser opens an address this long. A chamber takes under a thousand. */
export const MAX_FRAGMENT = 64_000;

/** Compressed bytes inflated at a time. They can grow a thousandfold, so a bomb is caught within a megabyte. */
const CHUNK_BYTES = 1024;

/** A link that can't be made or read. Its message is a sentence for the player. */
export class LinkError extends Error {}

/** Without its "#". */
export function writeFragment(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  const fragment = `${LINK_FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (fragment.length > MAX_FRAGMENT) throw new LinkError('This level is too large for a link; share it as a file.');
  return fragment;
}

/** Gives the level's text. Throws a `LinkError`, or a `FileError` if it inflates past a file's limit. */
export function readFragment(received: string): string {
  const fragment = cleaned(received);
  if (fragment.length > MAX_FRAGMENT)
    throw new LinkError(`This link is longer than the limit of ${MAX_FRAGMENT} characters.`);
  const [, format, packed = ''] = /^(\d{1,6})\.(.*)$/.exec(fragment) ?? [];
  if (format === undefined) throw new LinkError('This link holds no level; check that all of it was copied.');
  if (Number(format) !== LINK_FORMAT) {
    throw new LinkError(
      `This link is of format ${format}, but this version reads format ${LINK_FORMAT}; update Throughline.`,
    );
  }
  try {
    // One character over a multiple of four is no byte, so it can only have been added.
    const whole = packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
    return inflate(strToU8(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new LinkError('This link is cut short or damaged; check that all of it was copied.');
  }
}

/**
 * Without what mail and chat programs add: percent escapes, line breaks, invisible characters and Markdown's backslashes
 * within it, and punctuation after it. Letters that are added to its end do no harm, since DEFLATE marks its own.
 */
function cleaned(fragment: string): string {
  const decoded = fragment.replace(/(%[\da-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
  return /^\d*\.?[\w-]*/.exec(decoded.replace(/[\s\p{Cf}\\]/gu, ''))?.[0] ?? '';
}

function inflate(packed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, bytes] = ['', 0];
  const stream = new Inflate((chunk, isLast) => {
    bytes += chunk.length;
    if (bytes > LIMITS.fileBytes) throw tooLarge();
    text += decoder.decode(chunk, { stream: !isLast });
  });
  if (packed.length === 0) throw new RangeError('There is nothing to inflate.');
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  }
  return text;
}
