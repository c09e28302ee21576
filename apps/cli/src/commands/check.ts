import type { SearchBudget } from '@throughline/campaign/lone';
import type { Command } from 'commander';
import type { CheckResult } from '../checking/check-result.ts';
import { checkLevels } from '../checking/levels.ts';
import { badOption, jsonOption, numberOption } from '../options.ts';
import { print } from '../terminal/print.ts';
import { UserError } from '../user-error.ts';

/** Ticks of search in each chamber of the campaign, unless a flag says: about two seconds' work. */
const CAMPAIGN_TICKS = 20_000;

/** The most ticks of search, which take several minutes. */
const MAX_TICKS = 5_000_000;

/** A seed is 32 bits. */
const MAX_SEED = 2 ** 32 - 1;

interface CheckOptions {
  readonly campaign?: true;
  readonly alone?: true;
  readonly only?: string;
  readonly loneTicks?: number;
  readonly seed: number;
  readonly json?: true;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate level files, or play every chamber of the campaign')
    .argument('[levels...]', 'level files')
    .option('--alone', 'search each level for a way out with one robot, and fail if there is one')
    .option('--campaign', 'play each solution, and try to finish each co-op chamber with one robot')
    .option('--only <id>', 'check just this chamber of the campaign')
    .addOption(numberOption('--lone-ticks <n>', 'of search in each level (default: 250000, or 20000 with --campaign)'))
    .addOption(numberOption('--seed <n>', "for the lone player's moves").default(1))
    .addOption(jsonOption())
    .action(check);
}

async function check(paths: string[], options: CheckOptions, command: Command): Promise<void> {
  const { output, faults } = await (options.campaign ? ofCampaign(paths, options) : ofLevels(paths, options, command));
  await print([output]);
  if (faults.length > 0) throw new UserError(faults);
}

async function ofLevels(paths: string[], options: CheckOptions, command: Command): Promise<CheckResult> {
  const { alone, only, loneTicks, json } = options;
  if (only !== undefined) throw badOption('--only', 'needs --campaign');
  if (!alone && loneTicks !== undefined) throw badOption('--lone-ticks', 'needs --alone or --campaign');
  if (!alone && command.getOptionValueSource('seed') === 'cli')
    throw badOption('--seed', 'needs --alone or --campaign');
  if (paths.length === 0)
    throw new UserError([alone ? '--alone needs level files.' : 'check needs level files, or --campaign.']);
  if (!alone) return checkLevels(paths, json === true);
  const { searchAlone, LONE_TICKS } = await import('../checking/alone.ts');
  const budget = budgetOf(options, LONE_TICKS);
  return checkLevels(paths, json === true, (level) => searchAlone(level, budget));
}

async function ofCampaign(paths: string[], options: CheckOptions): Promise<CheckResult> {
  if (paths.length > 0) throw badOption('--campaign', 'takes no level files');
  if (options.alone) throw badOption('--alone', 'is for level files: --campaign already searches every co-op chamber');
  const budget = budgetOf(options, CAMPAIGN_TICKS);
  // Loading every chamber takes time that the other commands should not spend.
  const { chambersFor, checkChambers } = await import('../checking/campaign.ts');
  return checkChambers(chambersFor(options.only), budget, options.json === true);
}

function budgetOf({ loneTicks, seed }: CheckOptions, usualTicks: number): SearchBudget {
  return {
    ticks: wholeNumber('--lone-ticks', loneTicks ?? usualTicks, MAX_TICKS),
    seed: wholeNumber('--seed', seed, MAX_SEED),
  };
}

function wholeNumber(name: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw badOption(name, `must be a whole number from 0 to ${most}, but is ${value}`);
}
