import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Playable } from '@throughline/campaign';
import { CUSTOM_LEVEL } from '@throughline/netcode';
import { readHostedLevel } from '@throughline/server';
import { loadFile } from '../load-file.ts';
import { systemCause, UserError } from '../user-error.ts';

/** The most levels in a folder. Every page in a room fetches them all when it opens the picker. */
const MAX_LEVELS = 100;

/** The levels among a folder's `.json` files, in order of name. A faulty one is left out, and `report` is told why. */
export async function loadLevelFolder(folder: string, report: (sentence: string) => void): Promise<Playable[]> {
  const entries = await readdir(folder).catch((error: unknown) => {
    throw new UserError([`the folder of levels, ${folder}, cannot be read: ${systemCause(error) ?? error}.`]);
  });
  // macOS leaves a hidden `._` copy of each file on other systems' disks.
  const names = entries
    .filter((name) => /^[^.].*\.json$/is.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const levels: Playable[] = [];
  for (const name of names) {
    const path = join(folder, name);
    try {
      if (levels.length === MAX_LEVELS)
        throw new UserError([`${path}: only the first ${MAX_LEVELS} levels are served.`]);
      levels.push({ id: `${CUSTOM_LEVEL}:${name}`, level: await loadFile(path, readHostedLevel) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      error.sentences.forEach(report);
    }
  }
  if (names.length === 0) report(`${folder} has no .json files.`);
  return levels;
}
