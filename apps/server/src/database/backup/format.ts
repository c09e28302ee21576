// A backup is lines of JSON, gzipped: a header, then each table's heading and rows, and last a hash of all before it.
// docs/storage.md describes it.

import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { MIGRATIONS } from '../migrations/index.ts';

const [TYPE, FORMAT] = ['throughline-database', 1];

/** Characters. The longest real line is one row with its replay in base64, of a few megabytes. */
const MAX_LINE = 64_000_000;

const signature = z.object({ type: z.literal(TYPE), format: z.int().min(1) });
const header = z.object({ createdAt: z.iso.datetime(), migrations: z.array(z.string()) });
const heading = z.object({ table: z.string(), columns: z.array(z.string()) });

/** Bytes are in base64. */
export type Row = readonly (string | number | null)[];

type Header = z.output<typeof header>;

export type Heading = z.output<typeof heading>;

/** What a backup holds. `rows` is by table. */
export interface BackupSummary extends Header {
  readonly rows: Record<string, number>;
}

/** A backup that can't be made or restored. Its message says why, in words that follow the file's name. */
export class BackupError extends Error {}

const NOT_A_BACKUP = 'is not a backup made by "throughline admin backup".';

export const DAMAGED = 'is damaged or cut short.';

const newer = (what: string): BackupError =>
  new BackupError(`was made by a newer release of Throughline (it has ${what}); update Throughline.`);

/** The text of a backup, before compression. Each item of `parts` is some headings and rows. */
export async function* textOf(head: Header, parts: AsyncIterable<readonly (Heading | Row)[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const linesOf = (values: readonly unknown[]): string => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield linesOf([{ type: TYPE, format: FORMAT, ...head }]);
  for await (const part of parts) yield linesOf(part);
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** `readline` would also break a line at U+2028, which JSON leaves as it is. */
async function* linesIn(path: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding('utf8')) {
    const lines = (chunk as string).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE) throw new SyntaxError('A line is too long.');
    yield* lines;
  }
  if (rest !== '') yield rest;
}

function headerIn(value: unknown): Header {
  const { format } = signature.parse(value);
  if (format > FORMAT) throw newer(`format ${format}`);
  const head = header.parse(value);
  const unknown = head.migrations.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown !== undefined) throw newer(`the migration ${JSON.stringify(unknown)}`);
  return head;
}

/** The header, and then each heading and row. It throws a `BackupError` rather than end, unless the file is whole. */
export async function* readBackup(path: string): AsyncGenerator<Header | Heading | Row> {
  const hash = createHash('sha256');
  let stage: 'header' | 'body' | 'end' = 'header';
  try {
    for await (const line of linesIn(path)) {
      const value: unknown = JSON.parse(line);
      if (stage === 'end') throw new BackupError(DAMAGED);
      if (stage === 'body' && Object(value).sha256 !== undefined) {
        if (Object(value).sha256 !== hash.digest('hex')) throw new BackupError(DAMAGED);
        stage = 'end';
        continue;
      }
      hash.update(`${line}\n`);
      yield stage === 'header' ? headerIn(value) : Array.isArray(value) ? value : heading.parse(value);
      stage = 'body';
    }
  } catch (error) {
    const isOfZlib = String(Object(error).code).startsWith('Z_');
    if (!isOfZlib && !(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
    const isGzip = isOfZlib && !/header/.test(String(error));
    throw new BackupError(stage === 'header' && !isGzip ? NOT_A_BACKUP : DAMAGED);
  }
  if (stage !== 'end') throw new BackupError(stage === 'header' ? NOT_A_BACKUP : DAMAGED);
}

/** Reads a whole backup, and says what it holds. */
export async function checkBackup(path: string): Promise<BackupSummary> {
  const rows = new Map<string, number>();
  let [head, table] = [undefined as Header | undefined, ''];
  for await (const item of readBackup(path)) {
    if ('migrations' in item) head = item;
    else if ('table' in item) table = item.table;
    if (table !== '') rows.set(table, (rows.get(table) ?? -1) + 1);
  }
  return { ...(head as Header), rows: Object.fromEntries(rows) };
}
