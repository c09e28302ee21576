import {
  CHAMBERS,
  type Chamber,
  type ChamberReport,
  chamberNamed,
  checkChamber,
  type SearchBudget,
} from '@throughline/campaign';
import { badOption } from '../options.ts';
import { printableJson } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import type { CheckResult } from './check-result.ts';

const HEADINGS = ['Id', 'Name', 'Players', 'Ticks', 'Solved', 'Exit reached alone'];

export function chambersFor(only: string | undefined): readonly Chamber[] {
  if (only === undefined) return CHAMBERS;
  const chamber = chamberNamed(only);
  if (chamber) return [chamber];
  throw badOption('--only', `must be one of ${CHAMBERS.map(({ id }) => id).join(', ')}, but is "${only}"`);
}

export function checkChambers(chambers: readonly Chamber[], searchBudget: SearchBudget, json: boolean): CheckResult {
  const verdicts = chambers.map((chamber) => checkChamber(chamber, searchBudget));
  return {
    output: json
      ? `${printableJson(verdicts)}\n`
      : table([HEADINGS, ...verdicts.map(rowOf)], (column) => column === 2 || column === 3),
    faults: verdicts.flatMap(({ id, faults }) => faults.map((fault) => `${id} ${fault}.`)),
  };
}

function rowOf({ id, name, players, ticks, solved, reachedExitAlone }: ChamberReport): string[] {
  return [id, name, String(players), String(ticks), solved ? 'yes' : 'no', reachedExitAlone ? 'yes' : 'no'];
}
