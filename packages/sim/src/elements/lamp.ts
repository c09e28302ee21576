import * as z from 'zod';
import { at, id, power } from '../level/fields.ts';
import { CHANNELS, channelList } from '../pair-rules/colour.ts';
import { defineKind } from './kind.ts';
import { noStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('lamp'),
  id,
  at,
  colour: channelList
    .min(1)
    .default([...CHANNELS])
    .describe('The colours of its light'),
  inputs: power,
});

/** A light, which has no effect on play. */
export const lamp = defineKind(
  schema,
  noStatus,
)({
  purpose: 'A light of any colour, which a switch can turn on.',
  example: { at: [9, 6] },
  start: null,
  isCosmetic: true,
});
