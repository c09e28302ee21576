// What the schemas say about each field, as plain data. It is all that the editor knows of any type of element.

import { type ElementType, elementSchema, levelSchema, type Path, ROLES, type Role } from '@throughline/sim';
import * as z from 'zod';

export interface Range {
  readonly min: number;
  readonly max: number;
  /** It must be a multiple of this. */
  readonly step: number | undefined;
}

type Form =
  | ({ readonly form: 'number' } & Range)
  | { readonly form: 'numbers'; readonly parts: readonly Range[] }
  | { readonly form: 'text'; readonly maxLength: number }
  | { readonly form: 'choice'; readonly options: readonly string[] }
  | { readonly form: 'choices'; readonly options: readonly string[] }
  | { readonly form: 'flag' }
  | { readonly form: 'reference'; readonly isList: boolean }
  | { readonly form: 'group'; readonly fields: readonly Field[] };

export type Field = Form & {
  readonly key: string;
  /** Its path within the element, gun or level that it belongs to. */
  readonly path: Path;
  readonly role: Role | undefined;
  readonly description: string | undefined;
  /** Whether it may have no value at all. */
  readonly isOptional: boolean;
  /** Its default, if it has one. */
  readonly defaultValue: unknown;
};

export function fieldsIn(shape: Readonly<Record<string, z.ZodType>>, within: Path = []): Field[] {
  return Object.entries(shape).flatMap(([key, schema]): Field[] => {
    const [path, isOptional] = [[...within, key], schema instanceof z.ZodOptional];
    const [core, defaultValue] = [coreOf(schema), schema.safeParse(undefined).data];
    const form = formOf(core, path);
    const role = ROLES.get(core instanceof z.ZodArray ? core.element : core)?.role;
    return form
      ? [{ ...form, key, path, role, isOptional, defaultValue, description: schema.description ?? core.description }]
      : [];
  });
}

function coreOf(schema: z.ZodType): z.ZodType {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault
    ? coreOf(schema.unwrap() as z.ZodType)
    : schema;
}

/** Null for what is not typed into a form: a `type`, and the lists of rows, elements and guns. */
function formOf(core: z.ZodType, path: Path): Form | null {
  const role = ROLES.get(core)?.role;
  if (core instanceof z.ZodNumber) return { form: 'number', ...rangeOf(core) };
  if (core instanceof z.ZodTuple) return { form: 'numbers', parts: core.def.items.map(rangeOf) };
  if (core instanceof z.ZodEnum) return { form: 'choice', options: core.options.map(String) };
  if (core instanceof z.ZodBoolean) return { form: 'flag' };
  if (core instanceof z.ZodObject) return { form: 'group', fields: fieldsIn(core.shape, path) };
  if (core instanceof z.ZodArray && core.element instanceof z.ZodEnum) {
    return { form: 'choices', options: core.element.options.map(String) };
  }
  if (core instanceof z.ZodArray) return ROLES.get(core.element) ? { form: 'reference', isList: true } : null;
  if (!(core instanceof z.ZodString)) return null;
  return role === undefined || role === 'colour'
    ? { form: 'text', maxLength: core.maxLength ?? 0 }
    : { form: 'reference', isList: false };
}

function rangeOf(schema: z.core.$ZodType): Range {
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = z.toJSONSchema(schema);
  return { min: minimum, max: maximum, step: multipleOf };
}

const ELEMENT_FIELDS = new Map(elementSchema.options.map(({ shape }) => [shape.type.value, fieldsIn(shape)]));

export const ELEMENT_TYPES: readonly ElementType[] = [...ELEMENT_FIELDS.keys()];
export const LEVEL_FIELDS: readonly Field[] = fieldsIn(
  levelSchema.omit({ $schema: true, par: true, solution: true }).shape,
);
export const GUN_FIELDS: readonly Field[] = fieldsIn(levelSchema.shape.guns.unwrap().element.shape);

export const fieldsOf = (type: ElementType): readonly Field[] => ELEMENT_FIELDS.get(type) ?? [];

/** An element's fields with its groups, such as a pair's ends, opened out. */
export const leavesOf = (type: ElementType): Field[] =>
  fieldsOf(type).flatMap((field) => (field.form === 'group' ? field.fields : field));

export const fieldsFor = (type: ElementType, role: Role): Field[] =>
  leavesOf(type).filter((field) => field.role === role);

/** "speedGate" as "Speed gate". */
export function titleOf(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());
}

/** A tile is called Panel too, and no two buttons may share a name. */
export const titleOfElement = (type: ElementType): string => (type === 'panel' ? 'Shutter' : titleOf(type));
