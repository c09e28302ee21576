import * as z from 'zod';
import { levelSchema } from './schema.ts';

type Data = Readonly<Record<string, unknown>>;

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * The text of a level file, tidy enough to read and to diff: fields in the format's order, defaults left out, and one row
 * or element on a line. The level need not be valid, and nothing that is wrong with it is lost.
 */
export function writeLevel(level: object): string {
  const lines = Object.entries(tidy(levelSchema, level) as Data).map(([key, value]) => {
    const isTall = (key === 'rows' || key === 'elements') && Array.isArray(value) && value.length > 0;
    const text = isTall ? `[\n${value.map((item) => `    ${inline(item)}`).join(',\n')}\n  ]` : inline(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isData(value)) return JSON.stringify(value ?? null);
  const fields = Object.entries(value).map(([key, part]) => `${JSON.stringify(key)}: ${inline(part)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Puts fields in the format's order, and leaves out defaults. `replace` is called for each value that has no parts. */
export function tidy(
  schema: z.core.$ZodType | undefined,
  value: unknown,
  replace: (value: unknown, schema: z.core.$ZodType | undefined) => unknown = (same) => same,
): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional) {
    return tidy(schema.unwrap(), value, replace);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => tidy(schema.element, item, replace));
  if (schema instanceof z.ZodDiscriminatedUnion && isData(value)) {
    const options = schema.options as readonly z.ZodObject[];
    return tidy(
      options.find(({ shape }) => shape.type.value === value.type),
      value,
      replace,
    );
  }
  if (!(schema instanceof z.ZodObject && isData(value))) return replace(value, schema);
  const shape = new Map<string, z.core.$ZodType>(Object.entries(schema.shape));
  const fields = [...new Set([...shape.keys(), ...Object.keys(value)])]
    .filter((key) => value[key] !== undefined)
    .map((key) => [key, tidy(shape.get(key), value[key], replace)] as const);
  return Object.fromEntries(fields.filter(([key, part]) => !isDefault(shape.get(key), part)));
}

function isDefault(schema: z.core.$ZodType | undefined, value: unknown): boolean {
  return (
    (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) &&
    inline(schema.def.defaultValue) === inline(value)
  );
}
