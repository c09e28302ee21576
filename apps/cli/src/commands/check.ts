import type { Command } from 'commander';
import type { CheckResult } from '../checking/check-result.ts';
import { checkLevels } from '../checking/levels.ts';
import { badOption, jsonOption, numberOption } from '../options.ts';
import { print } from '../terminal/print.ts';
import { UserError } from '../user-error.ts';

/** Ticks of search. The default is about half a second's work per chamber; the most takes minutes and a gigabyte. */
const LONE_TICKS = { usual: 10_000, most: 5_000_000 };

/** A seed is 32 bits. */
const MAX_SEED = 2 ** 32 - 1;

interface CheckOptions {
  readonly campaign?: true;
  readonly only?: string;
  readonly loneTicks: number;
  readonly seed: number;
  readonly json?: true;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate level files, or play every chamber of the campaign')
    .argument('[levels...]', 'level files')
    .option('--campaign', 'play each solution, and try to finish each co-op chamber with one robot')
    .option('--only <id>', 'check just this chamber of the campaign')
    .addOption(numberOption('--lone-ticks <n>', 'that the lone player gets in each chamber').default(LONE_TICKS.usual))
    .addOption(numberOption('--seed <n>', "for the lone player's moves").default(1))
    .addOption(jsonOption())
    .action(check);
}

async function check(paths: string[], options: CheckOptions, command: Command): Promise<void> {
  const { output, faults } = await (options.campaign ? ofCampaign(paths, options) : ofLevels(paths, options, command));
  await print([output]);
  if (faults.length > 0) throw new UserError(faults);
}

function ofLevels(paths: string[], { json }: CheckOptions, command: Command): Promise<CheckResult> {
  const stray = command.options.find(
    (option) => option.name() !== 'json' && command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (stray) throw badOption(`--${stray.name()}`, 'needs --campaign');
  if (paths.length === 0) throw new UserError(['check needs level files, or --campaign.']);
  return checkLevels(paths, json === true);
}

async function ofCampaign(paths: string[], { only, loneTicks, seed, json }: CheckOptions): Promise<CheckResult> {
  if (paths.length > 0) throw badOption('--campaign', 'takes no level files');
  const searchBudget = {
    ticks: wholeNumber('--lone-ticks', loneTicks, LONE_TICKS.most),
    seed: wholeNumber('--seed', seed, MAX_SEED),
  };
  // Loading every chamber takes time that the other commands should not spend.
  const { chambersFor, checkChambers } = await import('../checking/campaign.ts');
  return checkChambers(chambersFor(only), searchBudget, json === true);
}

function wholeNumber(name: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw badOption(name, `must be a whole number from 0 to ${most}, but is ${value}`);
}
