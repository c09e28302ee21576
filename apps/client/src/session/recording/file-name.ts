import type { Replay } from '@throughline/replay';
import { EXTENSION } from './paths.ts';

/** A file's name with no extension. Only letters and digits of a level's name get into it. `date` is in ISO form. */
export function fileStemOf(levelName: string, date: string, suffix = ''): string {
  const words = `${levelName.slice(0, 60)} ${date.slice(0, 10)} ${suffix}`.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('-').toLowerCase();
}

export const fileNameOf = ({ level, info }: Pick<Replay, 'level' | 'info'>, suffix = ''): string =>
  fileStemOf(level.file.name, info.date, suffix) + EXTENSION;
