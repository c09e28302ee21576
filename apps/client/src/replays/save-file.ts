import type { Replay } from '@throughline/replay';
import { EXTENSION } from './drops.ts';

/** Milliseconds for which a browser may still be reading a file that it was handed. */
const HANDING_MS = 60_000;

/** Only letters and digits of a level's name get into it. */
export function fileNameOf({ level, info }: Pick<Replay, 'level' | 'info'>, suffix = ''): string {
  const words = `${level.file.name.slice(0, 60)} ${info.date.slice(0, 10)} ${suffix}`.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('-').toLowerCase() + EXTENSION;
}

export function saveFile(name: string, pieces: readonly Uint8Array[]): void {
  const href = URL.createObjectURL(new Blob([...pieces] as BlobPart[], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDING_MS);
}
