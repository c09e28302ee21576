// How chambers fared when tried cold. The files are for authors, and nothing that is shipped imports them.

import { existsSync, readFileSync } from 'node:fs';
import { checkShape, readJson } from '@throughline/sim';
import * as z from 'zod';
import { fileOf } from './files.ts';

const FORMAT = 1;

const mark = z.int().min(1).max(5);

const ratingsSchema = z.strictObject({
  format: z.literal(FORMAT),
  source: z.literal('model-labelled'),
  ratings: z.array(
    z.strictObject({
      planWasRight: z.boolean(),
      difficulty: mark,
      fairness: mark,
      note: z.string().min(1),
      /** The chamber has been reworked since. */
      outdated: z.boolean().default(false),
    }),
  ),
});

/** Those in ID.ratings.json that are of the chamber as it is now. */
export function ratingsOf({ id }) {
  const file = fileOf(id, '.ratings.json');
  if (!existsSync(file)) return [];
  const { ratings } = readJson(readFileSync(file, 'utf8'), (data) => checkShape(ratingsSchema, FORMAT, data));
  return ratings.filter(({ outdated }) => !outdated);
}
