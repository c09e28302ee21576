import { systemCause, UserError } from '../user-error.ts';

/** Writes to stdout, asking for each piece only once the last is taken. It stops quietly if the reader has left. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      process.stdout.write(piece, resolve);
    });
    if (error?.code === 'EPIPE') return;
    if (error) throw new UserError([`the output cannot be written: ${systemCause(error) ?? error.message}.`]);
  }
}
