// Parsers for flags and environment variables. Each returns the value, or throws an error that calls it `name`.

import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readNumber } from '@throughline/fling';
import * as z from 'zod';
import { badOption } from '../options.ts';
import { systemCause } from '../user-error.ts';

export type Reader<Value> = (name: string, typed: string) => Value;

const mustBe = (name: string, what: string, typed: string): Error =>
  badOption(name, `must be ${what}, but is ${JSON.stringify(typed)}`);

export function wholeNumber(least: number, most: number): Reader<number> {
  return (name, typed) => {
    const reading = readNumber(typed);
    const value = 'value' in reading ? reading.value : Number.NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const shown = Number.isNaN(value) ? JSON.stringify(typed) : value;
    throw badOption(name, `must be a whole number from ${least} to ${most}, but is ${shown}`);
  };
}

export function oneOf<const Word extends string>(...words: Word[]): Reader<Word> {
  return (name, typed) => {
    if (words.includes(typed as Word)) return typed as Word;
    throw mustBe(name, `one of ${words.join(', ')}`, typed);
  };
}

/** Refuses an empty host, which Node would take to mean every address. */
export const filled: Reader<string> = (name, typed) => {
  if (typed.trim() === '') throw badOption(name, 'is empty; give it a value or leave it out');
  return typed;
};

/** A folder that can be written to. It need not exist yet. */
export const folder: Reader<string> = (name, typed) => {
  const path = resolve(filled(name, typed));
  const cause = whyUnwritable(path);
  if (cause === null) return path;
  throw badOption(name, `must be a folder to write in, but ${JSON.stringify(typed)} can’t be used: ${cause}`);
};

function whyUnwritable(path: string): string | null {
  try {
    if (!statSync(path).isDirectory()) return 'it is a file';
    accessSync(path, constants.W_OK | constants.X_OK);
    return null;
  } catch (error) {
    const isYetToBeMade = (error as NodeJS.ErrnoException).code === 'ENOENT' && dirname(path) !== path;
    return isYetToBeMade ? whyUnwritable(dirname(path)) : (systemCause(error) ?? 'it is not a valid path');
  }
}

export const onOrOff: Reader<boolean> = (name, typed) => {
  const { data } = z.stringbool().safeParse(typed);
  if (data === undefined) throw mustBe(name, 'on or off', typed);
  return data;
};

/** Only characters that mean nothing in a URL or in HTML. */
const PATH = /^(\/[\w~-][\w.~-]*)*\/?$/;

export const subPath: Reader<string> = (name, typed) => {
  if (!PATH.test(typed)) throw mustBe(name, 'a path such as /games/throughline', typed);
  return typed.replace(/\/$/, '');
};

export const addressWithPath: Reader<string> = (name, typed) => {
  const [, host, path = ''] = /^([\w.-]+(?::\d+)?)(\/.*)?$/.exec(typed) ?? [];
  if (host && URL.canParse(`http://${host}`) && PATH.test(path)) return typed.replace(/\/$/, '');
  throw mustBe(name, 'an address with no scheme, such as example.org/p1', typed);
};

export const proxies: Reader<string[]> = (name, typed) => {
  const proxy = z.union([z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
  const list = typed.split(',').map((part) => part.trim());
  // Trusting every address as a proxy would let any caller forge its own address.
  const bad = list.find((part) => !proxy.safeParse(part).success || part.endsWith('/0'));
  if (bad === undefined) return list;
  throw badOption(name, `must list addresses, subnets, loopback or uniquelocal, but has ${JSON.stringify(bad)}`);
};

/** The error doesn't quote the URL, because it may hold a password. */
export const redisUrl: Reader<string> = (name, typed) => {
  if (!/^rediss?:\/\/[^/]+(\/\d*)?(\?.*)?$/.test(typed) || !URL.canParse(typed)) {
    throw badOption(name, 'must be a URL such as redis://127.0.0.1:6379');
  }
  // After a bare # or ?, the start of the password would be taken for a port, and printed as one.
  if (!/#|\?[^=]*@/.test(typed) && isDecodable(typed.slice(0, typed.lastIndexOf('@') + 1))) return typed;
  throw badOption(name, 'has a #, ? or % in its password; write them as %23, %3F and %25');
};

/** The error doesn't quote the URL, because it may hold a password. */
export const postgresUrl: Reader<string> = (name, typed) => {
  if (/^postgres(ql)?:\/\/[^#]*$/.test(typed) && URL.canParse(typed) && isDecodable(typed)) return typed;
  throw badOption(
    name,
    'must be a URL such as postgres://user:password@host/name, with any # ? / or % in the password escaped',
  );
};

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
