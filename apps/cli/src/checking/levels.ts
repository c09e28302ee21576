import {
  checkForRoom,
  describeFailure,
  describeProblem,
  type Level,
  readLevel,
  type Solution,
  solutionStates,
  TICK_RATE,
} from '@throughline/sim';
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
  /** Only for a level that has a recorded solution. */
  readonly solution?: SolutionReport;
}

interface SolutionReport {
  readonly solved: boolean;
  /** Until the level was solved, or the solution ran out. */
  readonly ticks: number;
  readonly portals: number;
}

export async function checkLevels(paths: readonly string[], json: boolean): Promise<CheckResult> {
  const reports: FileReport[] = [];
  // One at a time, since a shell's wildcard can name more files than may be open at once.
  for (const path of paths) reports.push(await checkLevel(path));
  const rows = reports.flatMap(({ file, name, solution }) =>
    name === null ? [] : [[file, 'valid', name, ...(solution ? [verdictOn(solution)] : [])]],
  );
  return {
    output: json ? `${printableJson(reports)}\n` : table(rows, () => false),
    faults: reports.flatMap(({ problems }) => problems),
  };
}

async function checkLevel(file: string): Promise<FileReport> {
  try {
    const level = await loadFile(file, readLevel);
    for (const problem of checkForRoom(level)) warn(`${file}: ${describeProblem(problem)}`);
    const report = { file, valid: true, name: level.file.name, problems: [] };
    if (level.file.solution === undefined) return report;
    const solution = play(level, level.file.solution);
    return {
      ...report,
      problems: solution.solved ? [] : [`${file}: ${describeFailure(level.file.solution)}`],
      solution,
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { file, valid: false, name: null, problems: error.sentences };
  }
}

function play(level: Level, solution: Solution): SolutionReport {
  let report = { solved: false, ticks: 0, portals: 0 };
  for (const { solvedTick, tick, shots } of solutionStates(level, solution)) {
    report = { solved: solvedTick !== null, ticks: tick, portals: shots };
  }
  return report;
}

const verdictOn = ({ solved, ticks, portals }: SolutionReport): string =>
  solved
    ? `solved in ${(ticks / TICK_RATE).toFixed(1)} s with ${portals} portal${portals === 1 ? '' : 's'}`
    : 'not solved';
