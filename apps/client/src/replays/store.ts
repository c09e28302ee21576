// This browser's replays, in IndexedDB. Nothing here throws: with storage blocked or full, the latest stays in memory.

import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Entry, overflowOf } from './shelf.ts';

const [NAME, VERSION] = ['throughline.replays', 1];

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  /** A file is appended to as the game runs, so that a closed tab costs only the block in hand. */
  pieces: { key: [id: string, index: number]; value: Uint8Array };
  /** The one file that was opened last, so that it outlasts a reload. */
  opened: { key: 'file'; value: Uint8Array };
}

/** Whether the last use of the store failed. */
export const isUnsaved = signal(false);

let database: Promise<IDBPDatabase<Schema>> | undefined;
let latest: { readonly entry: Entry; readonly pieces: readonly Uint8Array[] } | undefined;
let opened: Uint8Array | undefined;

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
    return await use(await database);
  } catch {
    isUnsaved.value = true;
    return undefined;
  }
}

const piecesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Stores those of a replay's pieces that are new, and makes room for them. It does all of that or none. */
export async function keep(entry: Entry, pieces: readonly Uint8Array[]): Promise<void> {
  latest = { entry, pieces };
  await using(async (db) => {
    const transaction = db.transaction(['entries', 'pieces'], 'readwrite');
    const [entries, stored] = [transaction.objectStore('entries'), transaction.objectStore('pieces')];
    const write = (known: Entry[]): Promise<unknown> => {
      const from = known.find(({ id }) => id === entry.id)?.pieces ?? 0;
      const overflow = overflowOf([...known.filter(({ id }) => id !== entry.id), entry]);
      return Promise.all([
        ...pieces.slice(from, entry.pieces).map((piece, index) => stored.put(piece, [entry.id, from + index])),
        entries.put(entry),
        ...overflow.flatMap(({ id }) => [entries.delete(id), stored.delete(piecesOf(id))]),
      ]);
    };
    await Promise.all([entries.getAll().then(write), transaction.done]);
    isUnsaved.value = false;
  });
}

export async function keptEntries(): Promise<Entry[]> {
  const stored = (await using((db) => db.getAll('entries'))) ?? [];
  return latest ? [...stored.filter(({ id }) => id !== latest?.entry.id), latest.entry] : stored;
}

export async function keptFile(id: string): Promise<Blob | undefined> {
  const pieces = latest?.entry.id === id ? latest.pieces : await using((db) => db.getAll('pieces', piecesOf(id)));
  return pieces?.length ? new Blob([...pieces] as BlobPart[]) : undefined;
}

export async function discard(id: string): Promise<void> {
  if (latest?.entry.id === id) latest = undefined;
  await using(async (db) => {
    await db.delete('entries', id);
    await db.delete('pieces', piecesOf(id));
  });
}

export async function keepOpened(bytes: Uint8Array): Promise<void> {
  opened = bytes;
  await using((db) => db.put('opened', bytes, 'file'));
}

export async function lastOpened(): Promise<Blob | undefined> {
  const bytes = opened ?? (await using((db) => db.get('opened', 'file')));
  return bytes && new Blob([bytes as BlobPart]);
}
