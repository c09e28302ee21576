// The document that the editor works on. It is never changed in place: each edit makes a new one that shares the rest.

import {
  checkForm,
  type Element,
  type LevelFile,
  LIMITS,
  levelSchema,
  type Path,
  readJson,
  type Terrain,
  terrainOf,
  tooLarge,
  type Vec,
  writeLevel,
} from '@throughline/sim';
import { strToU8 } from 'fflate';

/** A level file whose fields and rows are each valid. Its elements need not fit together yet. */
export type LevelDoc = LevelFile;

export type Point = [number, number];

/** An edit that can't be made. Its message is a sentence for the builder. */
export class EditError extends Error {}

/** Throws a `FileError`, with lines and columns, if the text is not a valid document. */
export const readDoc = (text: string): LevelDoc => readJson(text, checkDoc);

/** Validates a document. Its formatted text must fit the size limit too, or it could be saved and never opened. */
export function checkDoc(data: unknown): LevelDoc {
  const doc = checkForm(data);
  if (strToU8(writeLevel(doc)).length > LIMITS.fileBytes) throw tooLarge();
  return doc;
}

/** A room with rock to dig into on every side, which can be played at once. */
export function newDoc(): LevelDoc {
  const [rock, room] = ['#'.repeat(28), `###${'.'.repeat(22)}###`];
  return checkForm({
    format: 1,
    rows: [...Array(3).fill(rock), ...Array(9).fill(room), ...Array(4).fill(rock)],
    elements: [
      { type: 'spawn', at: [6.5, 4.6] },
      { type: 'spawn', at: [4.5, 4.6] },
      { type: 'exit', at: [22.5, 5.5] },
    ],
  });
}

/** A copy, with "(copy)" added to its name if that fits. */
export const copyOf = (doc: LevelDoc): LevelDoc => ({
  ...doc,
  name: levelSchema.shape.name.safeParse(`${doc.name} (copy)`).data ?? doc.name,
});

export const sizeOf = ({ rows }: LevelDoc): Vec => ({ x: rows[0]?.length ?? 0, y: rows.length });

let traced: { readonly rows: LevelDoc['rows']; readonly terrain: Terrain } | undefined;

/** The document's terrain. Most edits leave the rows alone, so the last result is cached. */
export function terrainIn({ rows }: LevelDoc): Terrain {
  if (traced?.rows !== rows) traced = { rows, terrain: terrainOf(rows) };
  return traced.terrain;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string | number, unknown> | undefined)?.[key], data);
}

/** A copy with the value at `path` replaced, or with `undefined` removed. */
export function withValue<Data>(data: Data, [key, ...rest]: Path, value: unknown): Data {
  if (key === undefined) return value as Data;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (Array.isArray(data)) return data.with(key as number, inner) as Data;
  const { [key]: _old, ...others } = data as Record<string | number, unknown>;
  return (inner === undefined ? others : { ...data, [key]: inner }) as Data;
}

export const elementAt = (doc: LevelDoc, index: number): Element => doc.elements[index] as Element;

export const withElement = (doc: LevelDoc, index: number, element: Element): LevelDoc =>
  withValue(doc, ['elements', index], element);

/** To the millimetre, so that files stay readable. Adding 0 turns -0 into 0, which is all that JSON can hold. */
export const toPoint = ({ x, y }: Vec): Point => [Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0];
