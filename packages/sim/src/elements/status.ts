// The fields that elements' statuses are made of. Replays store statuses and check them with these schemas, so a change
// to an existing element's status must leave old replays a way to open.

import * as z from 'zod';
import { vecSchema } from '../level/fields.ts';

type DeepReadonly<Data> = { readonly [Key in keyof Data]: DeepReadonly<Data[Key]> };

/** The status that a schema describes. A status is replaced whole, and never changed in place. */
export type StatusOf<Schema extends z.ZodType> = DeepReadonly<z.output<Schema>>;

/** Metres or m/s: beyond any length, speed or place in a level, and small enough to draw. */
export const measure = z.number().min(-1e6).max(1e6);
export const amount = z.number().min(0);
export const count = z.int().min(0);

const vector = vecSchema(measure);
export const segment = z.strictObject({ from: vector, to: vector });

/** A segment of a bridge or a wind. One that comes through a moving pair has a `velocity` across itself, in m/s. */
export const movingSegment = segment.extend({ velocity: vector.optional() });

/** For an element that keeps nothing from tick to tick. */
export const noStatus = z.null();

/** For an element that is only on or off. */
export const switchStatus = z.strictObject({ on: z.boolean() });
export type SwitchStatus = StatusOf<typeof switchStatus>;

const [ON, OFF] = [{ on: true }, { on: false }];

/** Gives the same two objects every time, because an unchanged status lets the tick reuse what it has cached. */
export const switched = (on: boolean): SwitchStatus => (on ? ON : OFF);
