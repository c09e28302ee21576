import { readNumber } from '@throughline/fling';
import { Option } from 'commander';
import { UserError } from './user-error.ts';

/** The error for a flag or variable with a bad value. `problem` is worded to follow its name. */
export function badOption(name: string, problem: string): UserError {
  return new UserError([`${name} ${problem}.`]);
}

function numberFrom(name: string, typed: string): number {
  const reading = readNumber(typed);
  if ('problem' in reading) throw badOption(name, reading.problem);
  return reading.value;
}

export function numberOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((typed) => numberFrom(`--${option.name()}`, typed));
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value, at full precision');
}
