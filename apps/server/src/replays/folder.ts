import { readdir, stat } from 'node:fs/promises';

/** Bytes that a file takes beside its content: its inode and its entry in the folder. */
export const ENTRY_BYTES = 320;

/** The unit of `Stats.blocks`, in bytes. */
const STAT_BLOCK_BYTES = 512;

/** The names in a folder, or none if it doesn't exist. */
export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
}

/** What a file takes on disk, where a small one fills a whole block. Null if it is gone: another process may delete it. */
export async function diskUseOf(path: string): Promise<{ bytes: number; writtenAt: number } | null> {
  const file = await stat(path).catch(() => null);
  return file && { bytes: Math.max(file.size, file.blocks * STAT_BLOCK_BYTES) + ENTRY_BYTES, writtenAt: file.mtimeMs };
}
