import type { Replay } from '@throughline/replay';
import { EXTENSION } from './paths.ts';

/** Only letters and digits of a level's name get into it. */
export function fileNameOf({ level, info }: Pick<Replay, 'level' | 'info'>, suffix = ''): string {
  const words = `${level.file.name.slice(0, 60)} ${info.date.slice(0, 10)} ${suffix}`.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('-').toLowerCase() + EXTENSION;
}
