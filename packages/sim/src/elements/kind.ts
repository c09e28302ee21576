import type * as z from 'zod';
import type { ElementRules } from '../model/world.ts';
import type { StatusOf } from './status.ts';

/** Everything about one type of element. */
export interface ElementKind<Spec, Status> extends ElementRules<Spec, Status> {
  /** What it is for, in one line for someone who is building a level. */
  readonly purpose: string;
  /** Checks a status that a replay has stored. */
  readonly statusSchema: z.ZodType<Status>;
}

type Definition<Schema extends z.ZodObject, Status> = Omit<ElementKind<z.output<Schema>, Status>, 'statusSchema'> & {
  /** Its fields in a level file, for the room of examples.test.ts, which plays every type of element. */
  readonly example: Omit<z.input<Schema>, 'type'>;
};

type Defined<Schema extends z.ZodObject, Status> = Definition<Schema, Status> & {
  readonly schema: Schema;
  readonly statusSchema: z.ZodType<Status>;
};

/**
 * `schema` describes the element's entry in a level file, and `statusSchema` what it keeps in the state. The rules come in
 * a second call, so that the type follows from the schemas alone. Rules may then use `Element`, which includes that type.
 */
export function defineKind<Schema extends z.ZodObject, StatusSchema extends z.ZodType>(
  schema: Schema,
  statusSchema: StatusSchema,
): (definition: Definition<Schema, StatusOf<StatusSchema>>) => Defined<Schema, StatusOf<StatusSchema>> {
  return (definition) => ({ ...definition, schema, statusSchema: statusSchema as z.ZodType<StatusOf<StatusSchema>> });
}
