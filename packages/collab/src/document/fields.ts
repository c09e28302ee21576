// A level and its elements as flat lists of named fields, such as "a.width" and "guns.0.fires". A field is the unit that
// merges, and all of them come from the level's schema.

import {
  type Element,
  type ElementType,
  elementSchema,
  type LevelFile,
  LIMITS,
  levelSchema,
  MAX_SEATS,
  ROLES,
} from '@throughline/sim';
import * as z from 'zod';

/** Values by name. A field that is not set has no entry. */
export type Fields = Map<string, unknown>;

export interface ElementField {
  readonly schema: z.ZodType;
  /** A `place` moves with the level's origin. A `reference` names one element, and `wires` name any number. */
  readonly form: 'place' | 'reference' | 'wires' | 'value';
}

type Shape = Readonly<Record<string, z.ZodType>>;
type Data = Record<string, unknown>;

const coreOf = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? coreOf(schema.unwrap() as z.ZodType) : schema;

function formOf(core: z.ZodType): ElementField['form'] {
  const isReference = (part: z.core.$ZodType): boolean =>
    part instanceof z.ZodString && ROLES.has(part) && ROLES.get(part)?.role !== 'colour';
  if (ROLES.get(core)?.role === 'place') return 'place';
  if (core instanceof z.ZodArray && isReference(core.element)) return 'wires';
  return isReference(core) ? 'reference' : 'value';
}

const fieldsIn = (shape: Shape, prefix = ''): [string, ElementField][] =>
  Object.entries(shape).flatMap(([key, schema]): [string, ElementField][] =>
    schema instanceof z.ZodObject
      ? fieldsIn(schema.shape, `${prefix}${key}.`)
      : [[prefix + key, { schema, form: formOf(coreOf(schema)) }]],
  );

const ELEMENT_FIELDS = new Map<string, ReadonlyMap<string, ElementField>>(
  elementSchema.options.map(({ shape: { type, ...shape } }) => [type.value, new Map(fieldsIn(shape))]),
);

/** Empty for a type that doesn't exist. */
export const fieldsOfType = (type: string): ReadonlyMap<string, ElementField> => ELEMENT_FIELDS.get(type) ?? new Map();

const valueNamed = (data: unknown, name: string): unknown =>
  name.split('.').reduce((value, key) => (value as Data | undefined)?.[key], data);

function flatten(data: object, names: Iterable<string>): Fields {
  const entries = [...names].map((name) => [name, valueNamed(data, name)] as const);
  return new Map(entries.filter(([, value]) => value !== undefined));
}

/** Expects names from the schema. */
function nest(fields: Iterable<readonly [string, unknown]>): Data {
  const data: Data = {};
  for (const [name, value] of fields) {
    const keys = name.split('.');
    const groupOf = (outer: Data, key: string): Data => {
      outer[key] ??= {};
      return outer[key] as Data;
    };
    keys.slice(0, -1).reduce(groupOf, data)[keys.at(-1) as string] = value;
  }
  return data;
}

export const fieldsOfElement = (element: Element): Fields => flatten(element, fieldsOfType(element.type).keys());

/** The element as a level file has it, before its defaults are filled in. A group is there even with no field set. */
export function elementFrom(type: ElementType, fields: Iterable<readonly [string, unknown]>): Data {
  const groups = [...fieldsOfType(type).keys()].flatMap((name) => name.split('.').slice(0, -1));
  return { type, ...Object.fromEntries(groups.map((group) => [group, {}])), ...nest(fields) };
}

const { format, rows, elements, guns, hints, par, ...plainSettings } = levelSchema.shape;

const indices = (length: number): number[] => Array.from({ length }, (_, index) => index);

const optional = (prefix: string, shape: Shape): [string, z.ZodType][] =>
  Object.entries(shape).map(([key, schema]) => [prefix + key, schema.optional()]);

/** The schema of each field of a level, apart from its rows and its elements. */
export const SETTINGS: ReadonlyMap<string, z.ZodType> = new Map([
  ...optional('', plainSettings),
  ...optional('par.', par.unwrap().shape),
  ...optional('hints.', Object.fromEntries(indices(LIMITS.hints).map((index) => [index, hints.unwrap().element]))),
  ...optional('guns.', { length: z.int().min(1).max(MAX_SEATS) }),
  ...indices(MAX_SEATS).flatMap((seat) => optional(`guns.${seat}.`, guns.unwrap().element.shape)),
]);

export const settingsOf = (file: LevelFile): Fields => flatten(file, SETTINGS.keys());

/** A merge may leave a gap among the hints, half of a par, or the fields of a gun that is gone. */
export function settingsFrom(fields: Fields): Data {
  const { guns = {}, hints, par, ...plain } = nest(fields) as Record<string, Data | undefined>;
  return {
    ...plain,
    guns: indices(Number(guns.length ?? 1)).map((seat) => guns[seat] ?? {}),
    ...(hints && { hints: Object.values(hints) }),
    ...(par && 'seconds' in par && 'portals' in par && { par }),
  };
}
