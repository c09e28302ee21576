import { mkdir, opendir, stat } from 'node:fs/promises';

/** Bytes that a file takes beside its content: its inode and its entry in the folder. */
export const ENTRY_BYTES = 320;

/** The unit of `Stats.blocks`, in bytes. */
const STAT_BLOCK_BYTES = 512;

/** Names read from the disk at a time. The event loop turns between one read and the next. */
const NAMES_PER_READ = 256;

/** Only the server's own user may read it, because a replay's name is all that it takes to open a private one. */
export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
}

/** Visits the names in a folder, or none if it doesn't exist. `readdir` would make all of their strings in one go. */
export async function forEachName(folder: string, visit: (name: string) => void): Promise<void> {
  const entries = await opendir(folder, { bufferSize: NAMES_PER_READ }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
  for await (const { name } of entries) visit(name);
}

/** What a file takes on disk, where a small one fills a whole block. Null if it is gone: another process may delete it. */
export async function diskUseOf(path: string): Promise<{ bytes: number; writtenAt: number } | null> {
  const file = await stat(path).catch(() => null);
  return file && { bytes: Math.max(file.size, file.blocks * STAT_BLOCK_BYTES) + ENTRY_BYTES, writtenAt: file.mtimeMs };
}
