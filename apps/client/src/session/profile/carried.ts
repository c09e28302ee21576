// What goes with a profile to another device, in a link or an export: progress and the editor's levels. Both have the
// fields of a backup file, which docs/storage.md describes.

import { tidyName } from '@throughline/netcode';
import { TRANSFER_LIMITS } from '@throughline/netcode/community';
import * as z from 'zod';
import { settings } from '../../engine/settings/settings.ts';
import { decode, requestPersistence } from '../../lib/storage.ts';
import { restoreLevels, storedLevels } from '../backup/levels.ts';
import { LevelStore } from '../levels/level-store.ts';
import { PROGRESS_FORMAT } from '../progress/format.ts';
import { addBests, bests, storedProgress, whyUnsaved } from '../progress/progress.ts';
import { noteOrigin, originOf, originSchema } from '../workshop/origins.ts';

const FORMAT = 1;

const carriedSchema = z.object({
  name: z.string().max(1000).transform(tidyName),
  progress: z.looseObject({}),
  levels: z.record(z.string(), z.string()),
  origins: z.record(z.string(), originSchema),
});

export type Carried = z.output<typeof carriedSchema>;

const originsOf = (ids: readonly string[]): Carried['origins'] =>
  Object.fromEntries(ids.map((id) => [id, originOf(id)]));

/** All of it. `name` is the profile's, if it has one. */
export function gather(name: string | undefined): Carried & { format: number } {
  const levels = storedLevels();
  return {
    format: FORMAT,
    name: name || settings.peek().name,
    progress: { format: PROGRESS_FORMAT.version, bests: Object.fromEntries(bests.peek()) },
    levels,
    origins: originsOf(Object.keys(levels)),
  };
}

/** In a request, where the text is a JSON string. */
const bytesOf = (value: unknown): number => new Blob([JSON.stringify(JSON.stringify(value))]).size;

/** As much as fits in a link: all progress, and then levels from the latest. */
export function packForLink(name: string | undefined): { contents: string; levelsLeft: number } {
  const all = gather(name);
  const packed = { ...all, levels: {} as Record<string, string> };
  let room = TRANSFER_LIMITS.bytes - bytesOf(packed);
  for (const { id } of new LevelStore().list()) {
    const entry = all.levels[id] ?? '';
    const bytes = bytesOf([id, entry]);
    if (bytes > room) continue;
    packed.levels[id] = entry;
    room -= bytes;
  }
  const levelsLeft = Object.keys(all.levels).length - Object.keys(packed.levels).length;
  return { contents: JSON.stringify(packed), levelsLeft };
}

/** The message of what it throws is for the player. It gives the whole value too, for an export's other fields. */
export function readCarried(text: string): [Carried, object] {
  let json: object;
  try {
    json = Object(JSON.parse(text));
  } catch {
    throw new Error('This is damaged or cut short, or is not a Throughline profile.');
  }
  if (Reflect.get(json, 'format') > FORMAT)
    throw new Error('This is from a newer version of the game; reload the page.');
  const { data } = carriedSchema.safeParse(json);
  if (!data) throw new Error('This is damaged, or is not a Throughline profile.');
  return [data, json];
}

export const countSolvedIn = ({ progress }: Carried): number =>
  Object.keys(decode(PROGRESS_FORMAT, JSON.stringify(progress)).data.bests).length;

/** Adds it to what is here, and replaces nothing. Throws, for the player, if storage refused any of it. */
export function merge({ progress, levels, origins }: Carried): { levels: number; bests: number } {
  const [text, before] = [JSON.stringify(progress), bests.peek()];
  const { data, condition } = decode(PROGRESS_FORMAT, text);
  if (condition !== 'whole') storedProgress.setAside(text);
  addBests(new Map(Object.entries(data.bests)));
  const { added, refused } = restoreLevels(levels);
  // A level whose id was taken here has a new one, so each is found by its entry.
  const idsHere = new Map(Object.entries(storedLevels()).map(([id, entry]) => [entry, id]));
  for (const [theirId, entry] of Object.entries(levels)) {
    const [id, origin] = [idsHere.get(entry), origins[theirId] ?? {}];
    if (id !== undefined && Object.keys(origin).length > 0) noteOrigin(id, { ...origin, ...originOf(id) });
  }
  requestPersistence();
  if (refused > 0 || whyUnsaved.peek() !== null)
    throw new Error('This browser’s storage is blocked or full, so not all was saved. Make room, and try again.');
  const isNew = ([id, score]: [string, unknown]): boolean => JSON.stringify(score) !== JSON.stringify(before.get(id));
  return { levels: added, bests: [...bests.peek()].filter(isNew).length };
}
