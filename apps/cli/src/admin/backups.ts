import { BackupError, backUp, checkBackup, restore } from '@throughline/server/admin';
import { printable } from '../terminal/printable.ts';
import { systemCause, UserError } from '../user-error.ts';
import { type AdminOptions, answer, utc, withDatabase } from './session.ts';

type Summary = Awaited<ReturnType<typeof checkBackup>>;

function holdings({ rows }: Summary): string {
  const counts = ['profile', 'level', 'run', 'contest'].map((noun) => {
    const count = rows[`${noun}s`] ?? 0;
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
  });
  return new Intl.ListFormat('en-GB').format(counts);
}

/** Words a failure that is about the file. */
const refusal =
  (file: string, verb: 'read' | 'written', outcome: string) =>
  (error: unknown): never => {
    const cause = systemCause(error);
    if (error instanceof BackupError) throw new UserError([`${file} ${error.message} ${outcome}`]);
    throw cause ? new UserError([`${file} can’t be ${verb}: ${cause}. ${outcome}`]) : error;
  };

export async function backup(file: string, options: AdminOptions & { replace?: true }): Promise<void> {
  const summary = await withDatabase(options, (db, engine) => backUp(db, engine, file, options.replace === true)).catch(
    refusal(file, 'written', 'No backup was made.'),
  );
  await answer(options, { file, ...summary }, () => `${printable(`Backed up ${holdings(summary)} to ${file}.`)}\n`);
}

export async function restoreFrom(
  file: string,
  options: AdminOptions & { replace?: true; check?: true },
): Promise<void> {
  const refuse = refusal(file, 'read', 'Nothing was changed.');
  // Read once before the database is touched, so that a bad file locks nothing and makes no folder.
  const summary = await checkBackup(file).catch(refuse);
  if (!options.check) {
    await withDatabase(options, (db, engine) => restore(db, engine, file, summary, options.replace === true), {
      mayCreate: true,
    }).catch(refuse);
  }
  const done = options.check ? 'The backup is whole. It has' : 'Restored';
  await answer(options, { file, ...summary }, () => `${done} ${holdings(summary)}, as of ${utc(summary.createdAt)}.\n`);
}
