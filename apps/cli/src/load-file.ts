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
  const bytes = await readUpTo(path, LIMITS.fileBytes);
  try {
    if (bytes.length > LIMITS.fileBytes) throw tooLarge();
    return read(decode(bytes));
  } catch (error) {
    throw error instanceof FileError ? fileUserError(path, error) : error;
  }
}

/** Reads a file, stopping one byte past the limit. Checking its size first would not work for a pipe. */
export function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch((error: NodeJS.ErrnoException) => {
    throw fileUserError(
      path,
      fileFault(READ_CAUSES[error.code ?? ''] ?? `cannot be read: ${systemCause(error) ?? error.message}`),
    );
  });
}

function fileUserError(path: string, { problems }: FileError): UserError {
  return new UserError(problems.map((problem) => `${path || '""'}: ${describeProblem(problem)}`));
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
