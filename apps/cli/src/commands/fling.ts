import { type Drop, DropError, type Fling, fling, MAX_EFFICIENCY } from '@throughline/fling';
import type { Command } from 'commander';
import { badOption, jsonOption, numberOption } from '../options.ts';
import { print } from '../terminal/print.ts';
import { printableJson } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';

export function addFling(program: Command): void {
  program
    .command('fling')
    .description('work out a fall into a floor portal, in closed form')
    .addOption(numberOption('--height <m>', "from the body's centre down to the portal").makeOptionMandatory())
    .addOption(numberOption('--velocity <m/s>', 'at the start, downward; a negative one is a jump').default(0))
    .addOption(numberOption('--gravity <m/s²>', 'downward').default(9.81))
    .addOption(numberOption('--efficiency <%>', `of speed that gets through, 0 to ${MAX_EFFICIENCY}`).default(100))
    .addOption(numberOption('--mass <kg>', 'of the body').default(70))
    .addOption(jsonOption())
    .action(({ json, ...drop }: Drop & { json?: true }) => {
      const result = solve(drop);
      return print([json ? `${printableJson(result)}\n` : flingTable(result)]);
    });
}

function solve(drop: Drop): Fling {
  try {
    return fling(drop);
  } catch (error) {
    throw error instanceof DropError ? badOption(`--${error.field}`, error.message) : error;
  }
}

function flingTable(result: Fling): string {
  const { format } = new Intl.NumberFormat('en', {
    minimumSignificantDigits: 6,
    maximumSignificantDigits: 6,
    signDisplay: 'negative',
    useGrouping: false,
  });
  const rows = [
    ['Fall time', format(result.fallTime), 's'],
    ['Entry velocity', format(result.entryVelocity), 'm/s'],
    ['Exit velocity', format(result.exitVelocity), 'm/s'],
    ['Entry energy', format(result.entryEnergy), 'J'],
    ['Exit energy', format(result.exitEnergy), 'J'],
  ];
  return table(rows, (column) => column === 1);
}
