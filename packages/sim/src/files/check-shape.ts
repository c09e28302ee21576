import * as z from 'zod';
import { FileError, listOf, type Path, type Problem, quote } from './problems.ts';
import { closestTo, suggesting } from './suggestions.ts';

const KIND_NAMES: Readonly<Record<string, string>> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text in double quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
};

/** Checks data against a versioned file's schema, and fills in its defaults. Throws a `FileError` in plain words. */
export function checkShape<Schema extends z.ZodType>(schema: Schema, format: number, data: unknown): z.output<Schema> {
  const claimed = valueAt(data, ['format']);
  if (typeof claimed === 'number' && claimed > format) {
    // Anything else found wrong with a newer file would only mislead.
    const cause = `is ${claimed}, but this version of Throughline reads format ${format}; update Throughline`;
    throw new FileError([{ path: ['format'], cause }]);
  }
  const result = schema.safeParse(data, { error: causeOfUnknownKeys });
  if (result.success) return result.data;
  throw new FileError(result.error.issues.flatMap((issue) => problemsOf(issue, data)));
}

/** The most unknown keys of one object that a message names. */
const MAX_KEYS = 5;

/** This is worded during the parse, because a finished issue no longer says which keys its object could have had. */
function causeOfUnknownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const keys = issue.keys.slice(0, MAX_KEYS);
  const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
  const meant = new Set(keys.map((key) => closestTo(key, known)));
  return `has no field called ${listOf(keys)}${suggesting(...meant) || '; check the spelling'}`;
}

function problemsOf(issue: z.core.$ZodIssue, data: unknown): Problem[] {
  const path = issue.path as Path;
  if (issue.code === 'unrecognized_keys') return [{ path, key: issue.keys[0], cause: issue.message }];
  const value = valueAt(data, path);
  return [{ path, cause: value === undefined ? `is missing; it ${ruleOf(issue)}` : causeOf(issue, value) }];
}

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  const isSize = issue.code === 'too_big' || issue.code === 'too_small';
  const hasLength = typeof value === 'string' || Array.isArray(value);
  const found = isSize && hasLength ? `has ${value.length}` : `is ${quote(value)}`;
  return `${ruleOf(issue)}, but ${found}${suggesting(closestTo(value, choicesOf(issue)))}`;
}

/** The values that would have been right, if there are few enough to list. */
function choicesOf(issue: z.core.$ZodIssue): readonly unknown[] {
  if (issue.code === 'invalid_value') return issue.values;
  return (issue.code === 'invalid_union' && 'options' in issue && issue.options) || [];
}

function ruleOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KIND_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
    case 'invalid_union':
      return `must be ${listOf(choicesOf(issue)) || 'of a known kind'}`;
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    case 'too_small':
      return boundOf(issue.origin, issue.inclusive === false ? 'above' : 'at least', issue.minimum);
    case 'too_big':
      return boundOf(issue.origin, issue.inclusive === false ? 'below' : 'at most', issue.maximum);
    default:
      return issue.message;
  }
}

function boundOf(origin: string, relation: string, bound: number | bigint): string {
  const unit = { string: 'character', array: 'item' }[origin];
  return unit ? `must have ${relation} ${bound} ${unit}${bound === 1 ? '' : 's'}` : `must be ${relation} ${bound}`;
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string | number, unknown> | null | undefined)?.[key], data);
}
