import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { writeLevel } from '@throughline/sim';
import { parFrom, scoreOf } from '../score.ts';

const FOLDER = new URL('../chambers/', import.meta.url);

const LEVELS = readdirSync(FOLDER, { recursive: true }).filter((path) => /^[^.]+\.json$/.test(path));

const idOf = (path) => basename(path, '.json');

/** The URL of one of a chamber's files, such as ID.ts, in whichever chapter's folder has its level. */
export function fileOf(id, ending) {
  const level = LEVELS.find((path) => idOf(path) === id);
  if (level === undefined) throw new Error(`No chapter's folder has a level file called ${id}.json.`);
  return new URL(id + ending, new URL(level, FOLDER));
}

export const unlistedIds = (chambers) => LEVELS.map(idOf).filter((id) => !chambers.some((one) => one.id === id));

/** What a chamber's level file should say, given the state in which its solution ends. */
export const levelTextFor = ({ level }, solved) => writeLevel({ ...level.file, par: parFrom(scoreOf(solved)) });
