import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { describeProblem, FileError, LIMITS, tooLarge } from '@throughline/sim';
import { systemCause, UserError } from './user-error.ts';

const READ_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder',
};

/** Hands a file's text to `read`. Whatever is wrong with the file becomes a `UserError` that names it. */
export async function loadFile<Loaded>(path: string, read: (text: string) => Loaded): Promise<Loaded> {
  try {
    return read(decode(await readBytes(path)));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new UserError(error.problems.map((problem) => `${path || '""'}: ${describeProblem(problem)}`));
  }
}

/** Stops one byte past the limit. Asking for the size first would not do, since a pipe has none. */
async function readBytes(path: string): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw fileFault(READ_CAUSES[error.code ?? ''] ?? `cannot be read: ${systemCause(error) ?? error.message}`);
    },
  );
  if (bytes.length > LIMITS.fileBytes) throw tooLarge();
  return bytes;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw fileFault('must be saved as UTF-8');
  }
}

function fileFault(cause: string): FileError {
  return new FileError([{ path: [], cause }]);
}
