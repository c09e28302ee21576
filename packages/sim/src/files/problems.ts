export type Path = readonly (string | number)[];

/** One thing wrong with a file. */
export interface Problem {
  /** The keys that lead to the faulty value; empty for the file as a whole. */
  readonly path: Path;
  /** Worded to follow the name of that value: "must be at least 0, but is -3". */
  readonly cause: string;
  /** The key within that value at which to point, if it is the key that is wrong. */
  readonly key?: string;
  /** Counted from 1. Known only for a file that was read from text. */
  readonly place?: { readonly line: number; readonly column: number };
}

/** A file that cannot be used. The message has one sentence for each problem. */
export class FileError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(describeProblem).join('\n'));
  }
}

export function describeProblem({ path, cause, place }: Problem): string {
  const name = path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
  const where = place ? `line ${place.line}, column ${place.column}: ` : '';
  return `${where}${name || 'the file'} ${cause}${cause.endsWith('?') ? '' : '.'}`;
}

/** Characters of a faulty value that a message repeats. */
const QUOTED_LENGTH = 40;

/** A value from a file, made short and safe to print: control characters are escaped. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  const text = JSON.stringify(value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value);
  return text.replace(/[\p{C}\p{Zl}\p{Zp}\u00a0]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

export function listOf(choices: readonly unknown[]): string {
  const quoted = choices.map(quote);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}` : quoted.join('');
}
