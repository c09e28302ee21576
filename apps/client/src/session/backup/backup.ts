// One file for all that a player has made: levels, progress and settings. docs/storage.md describes it.

import * as z from 'zod';
import { chosenIn, SETTINGS_FORMAT } from '../../engine/settings/format.ts';
import { settings } from '../../engine/settings/settings.ts';
import { areSettingsSaved, storedSettings } from '../../engine/settings/storage.ts';
import { decode, type Format, requestPersistence, type StoredItem } from '../../lib/storage.ts';
import { PROGRESS_FORMAT } from '../progress/format.ts';
import { addBests, bests, storedProgress, whyUnsaved } from '../progress/progress.ts';
import { restoreLevels, storedLevels } from './levels.ts';

const [TYPE, FORMAT] = ['throughline-backup', 1];

/** Several times what a browser's localStorage can hold. */
const MAX_BYTES = 50_000_000;

const headSchema = z.object({ type: z.literal(TYPE), format: z.int().min(1) });

const texts = z.array(z.string());

/** `progress` and `settings` have formats of their own, and are read as stored ones are. */
const backupSchema = z.object({
  levels: z.record(z.string(), z.string()),
  progress: z.looseObject({}),
  settings: z.looseObject({}),
  setAside: z.object({ progress: texts, settings: texts }),
});

/** A file that can't be restored. Its message says why. */
export class BackupError extends Error {}

export interface Restored {
  readonly levels: number;
  /** How many chambers were newly solved, or got a better figure. */
  readonly chambers: number;
  readonly settings: number;
  /** How many of the backup's settings gave way to another choice that was made here. */
  readonly settingsKept: number;
  /** Whether part of its progress or settings could not be read, and was set aside. */
  readonly hasUnread: boolean;
  /** False if storage refused any of it. */
  readonly isSaved: boolean;
}

export function writeBackup(): string {
  const backup = {
    type: TYPE,
    format: FORMAT,
    levels: storedLevels(),
    progress: { format: PROGRESS_FORMAT.version, bests: Object.fromEntries(bests.peek()) },
    settings: { format: SETTINGS_FORMAT.version, ...chosenIn(settings.peek()) },
    setAside: { progress: storedProgress.unreadTexts(), settings: storedSettings.unreadTexts() },
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Adds a backup to what is here, and replaces nothing. Throws a `BackupError`, with nothing changed, if it can't be read. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const backup = await readBackup(file);
  let [hasUnread, isSetAside] = [false, true];
  const take = <Data extends object>(
    part: 'progress' | 'settings',
    format: Format<Data>,
    item: StoredItem<Data>,
  ): Data => {
    const text = JSON.stringify(backup[part]);
    const { data, condition } = decode(format, text);
    hasUnread ||= condition !== 'whole';
    for (const unread of [...backup.setAside[part], ...(condition === 'whole' ? [] : [text])])
      isSetAside = item.setAside(unread) && isSetAside;
    return data;
  };

  const before = bests.peek();
  addBests(new Map(Object.entries(take('progress', PROGRESS_FORMAT, storedProgress).bests)));
  const chambers = [...bests.peek()].filter(([id, score]) => !isSame(score, before.get(id))).length;

  const [theirs, ours] = [take('settings', SETTINGS_FORMAT, storedSettings), settings.peek()];
  const chosen = chosenIn(ours);
  const differing = Object.entries(chosenIn(theirs)).filter(([name, value]) => !isSame(value, Reflect.get(ours, name)));
  const taken = differing.filter(([name]) => !(name in chosen));
  settings.value = { ...ours, ...Object.fromEntries(taken) };

  const { added, refused } = restoreLevels(backup.levels);
  requestPersistence();
  return {
    levels: added,
    chambers,
    settings: taken.length,
    settingsKept: differing.length - taken.length,
    hasUnread,
    isSaved: refused === 0 && isSetAside && whyUnsaved.peek() === null && areSettingsSaved.peek(),
  };
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

async function readBackup(file: Blob): Promise<z.output<typeof backupSchema>> {
  if (file.size > MAX_BYTES) throw new BackupError(`it is larger than the limit of ${MAX_BYTES / 1e6} MB.`);
  const text = await file.text().catch(() => {
    throw new BackupError('it could not be read.');
  });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (text.includes(TYPE)) throw new BackupError('it is damaged or cut short.');
  }
  const { data: head } = headSchema.safeParse(json);
  if (!head) throw new BackupError('it is not a Throughline backup.');
  if (head.format > FORMAT)
    throw new BackupError(
      `it is of format ${head.format}, but this version reads format ${FORMAT}; update Throughline.`,
    );
  const { data, error } = backupSchema.safeParse(json);
  if (!data) throw new BackupError(`its “${String(error.issues[0]?.path[0])}” part is damaged.`);
  return data;
}
