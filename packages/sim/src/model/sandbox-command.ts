// What a player can do to a sandbox. A command travels in its player's input, so it is predicted and recorded like a
// jump.

import * as z from 'zod';
import { point, portalWidth } from '../level/fields.ts';
import { BLOCK_LETTERS } from '../level/tiles.ts';
import { tunableRuleFields } from '../pair-rules/fields.ts';

/** What can be spawned, as level files would give it. */
export const SPAWNABLES = {
  cube: { type: 'cube' },
  crate: { type: 'cube', size: 1.5, mass: 150 },
  ball: { type: 'ball' },
  superball: { type: 'ball', size: 0.5, mass: 3, restitution: 0.92 },
  plank: { type: 'plank' },
  mirror: { type: 'mirror' },
  key: { type: 'key' },
} as const;

export type Spawnable = keyof typeof SPAWNABLES;

/** m/s². At this a robot's jump is half a metre. */
export const MAX_SANDBOX_GRAVITY = 60;

const body = z.int().min(0);

export const sandboxCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('spawn'), thing: z.enum(Object.keys(SPAWNABLES) as Spawnable[]), at: point }),
  z.strictObject({ type: z.literal('delete'), body }),
  // A body is pulled toward `to` until the next drag or release, or until it goes through a portal.
  z.strictObject({ type: z.literal('drag'), body, to: point }),
  z.strictObject({ type: z.literal('release') }),
  z.strictObject({
    type: z.literal('gun'),
    widths: z.tuple([portalWidth.unwrap(), portalWidth.unwrap()]),
    // These have defaults, so a command that was recorded before a rule existed still parses.
    ...tunableRuleFields,
  }),
  z.strictObject({ type: z.literal('gravity'), gravity: z.number().min(0).max(MAX_SANDBOX_GRAVITY) }),
  // Every whole block that the box between two points touches becomes `tile`. Air and slopes stay as they are.
  z.strictObject({ type: z.literal('paint'), tile: z.enum(BLOCK_LETTERS), from: point, to: point }),
]);

export type SandboxCommand = z.output<typeof sandboxCommandSchema>;
