import * as z from 'zod';
import { at, id } from '../level/fields.ts';
import { defineKind } from './kind.ts';
import { noStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('sign'),
  id,
  at,
  text: z.string().min(1).max(80),
  size: z.number().min(0.2).max(8).default(0.6).describe("The letters' height, in metres"),
});

/** Words painted on the back wall. */
export const sign = defineKind(
  schema,
  noStatus,
)({
  purpose: 'Words on the back wall.',
  example: { at: [9, 6], text: 'Hello' },
  start: null,
  isCosmetic: true,
});
