import { checkForRoom, describeProblem, readLevel } from '@throughline/sim';
import { loadFile } from '../load-file.ts';
import { printableJson } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import { warn } from '../terminal/warn.ts';
import { UserError } from '../user-error.ts';
import type { CheckResult } from './check-result.ts';

interface FileReport {
  readonly file: string;
  readonly valid: boolean;
  readonly name: string | null;
  readonly problems: readonly string[];
}

export async function checkLevels(paths: readonly string[], json: boolean): Promise<CheckResult> {
  const reports: FileReport[] = [];
  // One at a time, since a shell's wildcard can name more files than may be open at once.
  for (const path of paths) reports.push(await checkLevel(path));
  const rows = reports.flatMap(({ file, name }) => (name === null ? [] : [[file, 'valid', name]]));
  return {
    output: json ? `${printableJson(reports)}\n` : table(rows, () => false),
    faults: reports.flatMap(({ problems }) => problems),
  };
}

async function checkLevel(file: string): Promise<FileReport> {
  try {
    const level = await loadFile(file, readLevel);
    for (const problem of checkForRoom(level)) warn(`${file}: ${describeProblem(problem)}`);
    return { file, valid: true, name: level.file.name, problems: [] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { file, valid: false, name: null, problems: error.sentences };
  }
}
