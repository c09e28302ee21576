import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { Recorder, startsLikeReplay } from '@throughline/replay';
import type { Level, State } from '@throughline/sim';
import { badOption } from '../options.ts';
import { systemCause } from '../user-error.ts';

/** Starts recording a run into a file. It replaces an earlier replay, but no other kind of file, such as the level. */
export function recordTo(path: string, level: Level, state: State): Recorder {
  const orRefuse = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      const cause = systemCause(error);
      throw cause ? badOption('--record', `cannot write ${path}: ${cause}`) : error;
    }
  };
  if (orRefuse(() => holdsOtherData(path)))
    throw badOption('--record', `would overwrite ${path}, which is not a replay`);
  const file = orRefuse(() => openSync(path, 'w'));
  const info = { date: new Date().toISOString(), chamber: null };
  return new Recorder(level, state, info, (bytes) => orRefuse(() => writeFileSync(file, bytes)));
}

function holdsOtherData(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const [file, start] = [openSync(path, 'r'), new Uint8Array(16)];
  readSync(file, start);
  closeSync(file);
  return !startsLikeReplay(start);
}
