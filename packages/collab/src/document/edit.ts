// One step of one person's work, which is what a shared level is a list of. Places and tiles are counted from the corner
// that the level had when it was first shared, and an element is known by a key that never changes. So an edit means the
// same after a partner's resize or rename. Browsers store these: docs/storage.md describes the format.

import { checkSolution, type ElementType, elementSchema, LIMITS, type Solution, TILES } from '@throughline/sim';
import * as z from 'zod';
import { elementFrom, fieldsOfType, SETTINGS } from './fields.ts';

/** Tiles from the first corner to the furthest edge. Any place in the level is then within a level file's range. */
export const MAX_EDGE = 5000;

/** Characters. A reference that named nothing in the first level keeps its text in its key. */
export const MAX_KEY_LENGTH = 80;

/** Characters in the id of a workshop level. */
const MAX_ID_LENGTH = 40;

const edge = z.int().min(-MAX_EDGE).max(MAX_EDGE);
const key = z.string().min(1).max(MAX_KEY_LENGTH);
const kind = z.enum(elementSchema.options.map(({ shape }) => shape.type.value) as ElementType[]);

/** From its left end: x, y, some letters, and how often they repeat. */
const span = z
  .tuple([edge, edge, z.string().min(1).max(LIMITS.tilesOnASide), z.int().min(1).max(LIMITS.tilesOnASide)])
  .refine(
    ([, , letters, times]) => (letters.length === 1 || times === 1) && [...letters].every((one) => TILES.has(one)),
  );

/** JSON has no `undefined`, so null unsets a field. */
const fits = (schema: z.ZodType | undefined, value: unknown): boolean =>
  schema?.safeParse(value ?? undefined).success ?? false;

const change = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('credit'), basedOn: z.string().max(MAX_ID_LENGTH) }),
  z.strictObject({ type: z.literal('edges'), to: z.partialRecord(z.enum(['left', 'bottom', 'right', 'top']), edge) }),
  z.strictObject({ type: z.literal('tiles'), spans: z.array(span).max(LIMITS.tiles) }),
  z.strictObject({ type: z.literal('setting'), name: z.string(), value: z.unknown() }),
  z.strictObject({ type: z.literal('add'), key, kind, fields: z.array(z.tuple([z.string(), z.unknown()])) }),
  z.strictObject({ type: z.literal('remove'), key }),
  z.strictObject({ type: z.literal('field'), key, kind, name: z.string(), value: z.unknown() }),
  z.strictObject({ type: z.literal('wire'), key, name: z.string(), to: key, isOn: z.boolean() }),
]);

export type Change = z.output<typeof change>;
export type Span = z.output<typeof span>;
export type Edit = readonly Change[];

/** Whether a level file could hold the values that a change sets. */
function isInRange(one: Change): boolean {
  if (one.type === 'field') return fits(fieldsOfType(one.kind).get(one.name)?.schema, one.value);
  if (one.type === 'add') {
    const isKnown = one.fields.every(([name]) => fieldsOfType(one.kind).has(name));
    return isKnown && fits(elementSchema, elementFrom(one.kind, one.fields));
  }
  if (one.type !== 'setting') return true;
  const parsed = SETTINGS.get(one.name)?.safeParse(one.value ?? undefined);
  if (!parsed?.success) return false;
  return one.name !== 'solution' || parsed.data === undefined || checkSolution(parsed.data as Solution).length === 0;
}

/** Null for anything but the JSON text of a valid edit. */
export function readEdit(text: unknown): Edit | null {
  try {
    const edit: unknown = typeof text === 'string' && JSON.parse(text);
    return Array.isArray(edit) && edit.every((one) => change.safeParse(one).success && isInRange(one)) ? edit : null;
  } catch {
    return null;
  }
}
