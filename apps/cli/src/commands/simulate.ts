import { LIMITS, RollbackError, readInputs, readLevel, step, TICK_RATE, withRollback } from '@throughline/sim';
import type { Command } from 'commander';
import { loadFile } from '../load-file.ts';
import { badOption, jsonOption, numberOption } from '../options.ts';
import { JSON_FORMAT } from '../simulation/json-format.ts';
import { run } from '../simulation/run.ts';
import { TABLE_FORMAT } from '../simulation/table-format.ts';
import { print } from '../terminal/print.ts';
import { UserError } from '../user-error.ts';

interface SimulateOptions {
  readonly seconds: number;
  readonly inputs?: string;
  readonly record?: string;
  readonly rollback?: true;
  readonly json?: true;
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('run a level with no display, and print what happens')
    .argument('<level>', 'a level file')
    .addOption(numberOption('--seconds <s>', `of game time to run, up to ${LIMITS.runSeconds}`).makeOptionMandatory())
    .option('--inputs <file>', 'what each player does; without it there are no players')
    .option('--record <file>', 'save the run as a replay')
    .option('--rollback', 'replay the last few ticks after every tick, and fail if they come out differently')
    .addOption(jsonOption())
    .action(simulate);
}

async function simulate(
  levelPath: string,
  { seconds, inputs, record, rollback, json }: SimulateOptions,
): Promise<void> {
  if (seconds < 0 || seconds > LIMITS.runSeconds) {
    throw badOption('--seconds', `must be from 0 to ${LIMITS.runSeconds}, but is ${seconds}`);
  }
  const level = await loadFile(levelPath, readLevel);
  const scripts = inputs === undefined ? [] : await loadFile(inputs, readInputs);
  const output = run(
    level,
    scripts,
    Math.round(seconds * TICK_RATE),
    json ? JSON_FORMAT : TABLE_FORMAT,
    rollback ? withRollback() : step,
    record,
  );
  await print(output).catch((error: unknown) => {
    throw error instanceof RollbackError ? new UserError([error.message]) : error;
  });
}
