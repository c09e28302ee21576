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

/** Returns the address with no slash at its end. */
export function readServerUrl(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (url?.username || url?.password) throw badOption('The URL', 'must not hold a user name or a password');
  if (url === null || !['http:', 'https:'].includes(url.protocol)) {
    throw badOption('The URL', `must look like http://127.0.0.1:2567, but is ${JSON.stringify(typed)}`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
