// One saved room on the disk: a folder named by its code, so that one rename moves all of it to another process.

import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** For the server's user alone: a code is all that it takes to join a room with no password. */
export const MODE = { folder: 0o700, file: 0o600 };

const [ROOM_FILE, UPLOAD_FILE] = ['room.json', 'level.json'];

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** The names in a folder, or none if it doesn't exist. */
export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error: NodeJS.ErrnoException) =>
    isMissing(error) || error.code === 'ENOTDIR' ? [] : Promise.reject(error),
  );

/** When a file or a folder last changed, or null if it can't be found. */
export const changedAt = (path: string): Promise<number | null> =>
  stat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => null,
  );

/** Returns false if `from` is gone, as when another process has moved it first. */
export const tryMove = (from: string, to: string): Promise<boolean> =>
  rename(from, to).then(
    () => true,
    (error: unknown) => (isMissing(error) ? false : Promise.reject(error)),
  );

/** It never makes the folder above, so a process whose folder was taken from it can't write any more. */
export async function createRoomFolder(folder: string, upload: string | null): Promise<void> {
  await mkdir(folder, MODE.folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  if (upload !== null) await replaceFile(join(folder, UPLOAD_FILE), upload);
}

export const writeRoomFile = (folder: string, text: string): Promise<void> =>
  replaceFile(join(folder, ROOM_FILE), text);

export const readRoomFile = (folder: string): Promise<string> => readFile(join(folder, ROOM_FILE), 'utf8');

export const readUploadFile = (folder: string): Promise<string> => readFile(join(folder, UPLOAD_FILE), 'utf8');

/** When the room was last saved, or null if it is gone. */
export const savedAt = async (folder: string): Promise<number | null> =>
  (await changedAt(join(folder, ROOM_FILE))) ?? changedAt(folder);

export const removeRoomFolder = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** A crash or a full disk leaves the old file whole. */
async function replaceFile(path: string, text: string): Promise<void> {
  await writeFile(`${path}.new`, text, { mode: MODE.file });
  await rename(`${path}.new`, path);
}
