import { fastestSolveIn, REPLAY_LIMITS, Replay, ReplayError, startOf, verify } from '@throughline/replay';
import { fingerprintOf } from '@throughline/server/fingerprint';
import { TICK_RATE } from '@throughline/sim';
import type { Command } from 'commander';
import { readUpTo } from '../load-file.ts';
import { jsonOption } from '../options.ts';
import { print } from '../terminal/print.ts';
import { printable, printableJson } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import { UserError } from '../user-error.ts';

interface Options {
  readonly json?: true;
}

export function addReplay(program: Command): void {
  const replay = program.command('replay').description('describe or verify a replay file');
  replay
    .command('info')
    .description('say what a replay holds, and whether it is complete')
    .argument('<file>', 'a replay file')
    .addOption(jsonOption())
    .action(info);
  replay
    .command('verify')
    .description('simulate its inputs again, and fail unless they give the recorded game')
    .argument('<file>', 'a replay file')
    .addOption(jsonOption())
    .action(check);
}

async function info(path: string, options: Options): Promise<void> {
  const replay = await open(path);
  replay.readThrough();
  const { level, ticks, players, complete, warning, rules, markers } = replay;
  const { name } = level.file;
  // Someone who came back to their seat counts once, but two robots under one name count twice.
  const names = [...new Map(players.map((player) => [`${player.seat} ${player.name}`, player.name])).values()];
  const solved = markers.some(({ type }) => type === 'solved');
  const seconds = ticks / TICK_RATE;
  const facts = { name, ...replay.info, ticks, seconds, players: names.length, names, solved, ...aboutSolve(replay) };
  await show({ ...facts, fingerprint: fingerprintOf(level.file), rules, complete, warning }, options);
  if (warning) process.stderr.write(`warning: ${printable(`${path}: ${warning}`)}\n`);
}

/** The fastest solve, as the file shows it. A solve that follows a restart began at the start, wherever the file did. */
function aboutSolve(replay: Replay): Record<string, number | boolean | null> {
  const solve = fastestSolveIn(replay);
  const start = solve && solve.startTick > replay.firstTick ? 'start' : startOf(replay);
  return {
    solveTicks: solve?.ticks ?? null,
    solveSeconds: solve && solve.ticks / TICK_RATE,
    portals: solve?.portals ?? null,
    fromStart: start === 'unknown' ? null : start === 'start',
  };
}

async function check(path: string, options: Options): Promise<void> {
  const verdict = verify(await open(path));
  await show({ ...verdict }, options);
  if (verdict.reason) throw new UserError([`${path}: ${verdict.reason}`]);
}

async function open(path: string): Promise<Replay> {
  const bytes = await readUpTo(path, REPLAY_LIMITS.fileBytes);
  try {
    return new Replay(bytes);
  } catch (error) {
    throw error instanceof ReplayError ? new UserError([`${path}: ${error.message}`]) : error;
  }
}

/** A warning or a reason goes to stderr, so the table leaves it out. */
function show(facts: Readonly<Record<string, unknown>>, { json }: Options): Promise<void> {
  if (json) return print([`${printableJson(facts)}\n`]);
  const rows = Object.entries(facts)
    .filter(([name, value]) => value !== null && name !== 'warning' && name !== 'reason')
    .map(([name, value]) => [name, wordsFor(value)]);
  return print([table(rows, () => false)]);
}

function wordsFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  return Array.isArray(value) ? value.join(', ') : String(value);
}
