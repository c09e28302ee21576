import {
  checkForRoom,
  describeFailure,
  describeProblem,
  type InputsFile,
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
  /** These two are there only if a route for one robot was searched for. */
  readonly reachedExitAlone?: boolean;
  readonly inputs?: InputsFile | null;
}

/** A route for one robot, as an inputs file and in words, or null if none was found. */
export type LoneVerdict = { readonly inputs: InputsFile; readonly steps: readonly string[] } | null;

type SearchAlone = (level: Level) => LoneVerdict;

interface Checked {
  readonly report: FileReport;
  readonly level: Level | null;
}

interface SolutionReport {
  readonly solved: boolean;
  /** Until the level was solved, or the solution ran out. */
  readonly ticks: number;
  readonly portals: number;
}

export async function checkLevels(
  paths: readonly string[],
  json: boolean,
  searchAlone?: SearchAlone,
): Promise<CheckResult> {
  const [reports, faults]: [FileReport[], string[]] = [[], []];
  // One at a time, since a shell's wildcard can name more files than may be open at once.
  for (const path of paths) {
    const { report, level } = await checkLevel(path);
    const route = (level && searchAlone?.(level)) ?? null;
    reports.push(searchAlone ? { ...report, reachedExitAlone: route !== null, inputs: route?.inputs ?? null } : report);
    faults.push(...report.problems, ...(route ? [`${path} can be finished alone: ${route.steps.join('; ')}.`] : []));
  }
  return { output: json ? `${printableJson(reports)}\n` : table(reports.flatMap(rowsOf), () => false), faults };
}

function rowsOf({ file, name, solution, reachedExitAlone }: FileReport): string[][] {
  if (name === null) return [];
  const alone = reachedExitAlone ? 'one robot gets out' : 'no route found for one robot';
  return [
    [
      file,
      'valid',
      name,
      ...(reachedExitAlone === undefined ? [] : [alone]),
      ...(solution ? [verdictOn(solution)] : []),
    ],
  ];
}

async function checkLevel(file: string): Promise<Checked> {
  try {
    const level = await loadFile(file, readLevel);
    for (const problem of checkForRoom(level)) warn(`${file}: ${describeProblem(problem)}`);
    const report = { file, valid: true, name: level.file.name, problems: [] };
    if (level.file.solution === undefined) return { report, level };
    const solution = play(level, level.file.solution);
    const problems = solution.solved ? [] : [`${file}: ${describeFailure(level.file.solution)}`];
    return { report: { ...report, problems, solution }, level };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { report: { file, valid: false, name: null, problems: error.sentences }, level: null };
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
