// This browser's replays, in IndexedDB. Nothing here throws: with storage blocked or full, the latest stays in memory.

import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { randomToken } from '../../lib/random-token.ts';
import { OPENED } from './paths.ts';
import { overflowOf, type StoredReplay } from './retention.ts';
import { dropTail, readTails, type Tail, writeTail } from './tail.ts';

const [NAME, VERSION] = ['throughline.replays', 1];

/**
 * The quota for opened files. Their owner has the originals, so these copies are only for Back, a reload and a link.
 */
const OPENED_QUOTA = { bytes: 100_000_000, count: 50 };

interface Schema extends DBSchema {
  entries: { key: string; value: StoredReplay };
  /** A file is appended to as the game runs, so that a closed tab loses only the unfinished block. */
  pieces: { key: [id: string, index: number]; value: Uint8Array };
  /** Files that were opened, under ids that sort by the time of opening. */
  opened: { key: string; value: Uint8Array };
}

/** Whether the last use of the store failed. */
export const isUnsaved = signal(false);

let database: Promise<IDBPDatabase<Schema>> | undefined;
let latest: { readonly entry: StoredReplay; readonly pieces: readonly Uint8Array[] } | undefined;
/** How many pieces of the latest are known to be stored. */
let latestStored = 0;
/** Opened files that the store refused. */
const unstored = new Map<string, Uint8Array>();

async function using<Result>(use: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result | undefined> {
  try {
    database ??= openDB<Schema>(NAME, VERSION, {
      upgrade(db) {
        db.createObjectStore('entries', { keyPath: 'id' });
        db.createObjectStore('pieces');
        db.createObjectStore('opened');
      },
      // A newer version of the game, in another tab, could not upgrade the store while this one held it.
      blocking: () => void database?.then((db) => db.close()),
    });
    const db = await database;
    for (const tail of readTails()) await append(db, tail).catch(() => {});
    return await use(db);
  } catch {
    isUnsaved.value = true;
    return undefined;
  }
}

const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Stores those of a replay's pieces that are new, and makes room for them. It does all of that or none. */
async function append(db: IDBPDatabase<Schema>, { entry, pieces }: Tail): Promise<void> {
  const transaction = db.transaction(['entries', 'pieces'], 'readwrite');
  const [entries, stored] = [transaction.objectStore('entries'), transaction.objectStore('pieces')];
  const write = (known: StoredReplay[]): unknown => {
    const [from, first] = [known.find(({ id }) => id === entry.id)?.pieces ?? 0, entry.pieces - pieces.length];
    // Another tab has stored this tail already, or has deleted the replay that it belongs to.
    if (from >= entry.pieces || from < first) return;
    const overflow = overflowOf([...known.filter(({ id }) => id !== entry.id), entry]);
    return Promise.all([
      ...pieces.slice(from - first).map((piece, index) => stored.put(piece, [entry.id, from + index])),
      entries.put(entry),
      ...overflow.flatMap(({ id }) => [entries.delete(id), stored.delete(piecesOf(id))]),
    ]);
  };
  await Promise.all([entries.getAll().then(write), transaction.done]);
  dropTail(entry);
}

/** `pieces` are all of the replay so far. With `mayClose`, they are safe even if the page goes as soon as this is called. */
export async function saveRecording(
  entry: StoredReplay,
  pieces: readonly Uint8Array[],
  mayClose: boolean,
): Promise<void> {
  if (latest?.entry.id !== entry.id) latestStored = 0;
  latest = { entry, pieces };
  // If IndexedDB is failing, nothing would ever collect the tail.
  if (mayClose && !isUnsaved.peek()) writeTail({ entry, pieces: pieces.slice(latestStored) });
  await using(async (db) => {
    await append(db, { entry, pieces });
    if (latest?.entry.id === entry.id) latestStored = entry.pieces;
    isUnsaved.value = false;
  });
}

export async function storedReplays(): Promise<StoredReplay[]> {
  const stored = (await using((db) => db.getAll('entries'))) ?? [];
  return latest ? [...stored.filter(({ id }) => id !== latest?.entry.id), latest.entry] : stored;
}

export async function storedFile(id: string): Promise<Blob | undefined> {
  const pieces = latest?.entry.id === id ? latest.pieces : await using((db) => db.getAll('pieces', piecesOf(id)));
  return pieces?.length ? new Blob([...pieces] as BlobPart[]) : undefined;
}

export async function deleteReplay(id: string): Promise<void> {
  if (latest?.entry.id === id) latest = undefined;
  await using(async (db) => {
    await db.delete('entries', id);
    await db.delete('pieces', piecesOf(id));
  });
}

/** Returns the file's id. The oldest make room for it. */
export async function saveOpenedFile(bytes: Uint8Array): Promise<string> {
  const id = `${OPENED}${Date.now().toString(36)}-${randomToken().slice(0, 8)}`;
  unstored.set(id, bytes);
  await using(async (db) => {
    const { store, done } = db.transaction('opened', 'readwrite');
    const write = async (): Promise<void> => {
      let [count, size] = [1, bytes.length];
      for await (const cursor of store.iterate(null, 'prev')) {
        size += cursor.value.length;
        if (++count > OPENED_QUOTA.count || size > OPENED_QUOTA.bytes) await cursor.delete();
      }
      await store.put(bytes, id);
    };
    await Promise.all([write(), done]);
    unstored.delete(id);
  });
  return id;
}

/** With an empty id, the one that was opened last. */
export async function openedFile(id: string): Promise<Blob | undefined> {
  const bytes =
    id === ''
      ? await using(async (db) => (await db.transaction('opened').store.openCursor(null, 'prev'))?.value)
      : (unstored.get(id) ?? (await using((db) => db.get('opened', id))));
  return bytes && new Blob([bytes as BlobPart]);
}
