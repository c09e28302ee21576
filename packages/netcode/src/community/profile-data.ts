// What an owner can do with a whole profile: see it, bring it to another device, export it and delete it.

import * as z from 'zod';
import { SECRET_PATTERN } from '../profile-secret.ts';
import type { Endpoint } from './endpoint.ts';
import { PROFILE_API } from './profiles.ts';

/** docs/profiles.md lists these too. */
export const TRANSFER_LIMITS = {
  /** For which a link works. */
  minutes: 30,
  /** Of progress and levels, in one link. It fits in one request of the default `--max-upload-kb`. */
  bytes: 2_000_000,
  /** Links made, in a day. */
  linksPerProfile: 20,
  /** Bytes in links, in a day. */
  bytesPerAddress: 40_000_000,
  /** Bytes in all the links that are waiting. */
  bytesPerServer: 200_000_000,
} as const;

const nothing = z.object({});

/** The random part of a link. The server keeps only its hash, and what it has encrypted with it. */
const byToken = z.object({ token: z.string().regex(SECRET_PATTERN, 'Check that all of the link was copied') });

const run = z.object({
  /** Its replay's too. */
  id: z.string(),
  /** The level's id in a room, and its name. */
  level: z.string(),
  name: z.string(),
  ticks: z.int(),
  portals: z.int(),
  date: z.iso.datetime(),
  isStruck: z.boolean(),
  isArchived: z.boolean(),
});

const holdings = z.object({
  profile: PROFILE_API.rename.output.shape.profile,
  createdAt: z.iso.datetime(),
  levels: z.int(),
  /** Of its published levels. */
  bytes: z.int(),
  /** That its levels have. */
  likes: z.int(),
  packs: z.int(),
  runs: z.int(),
  latestRuns: z.array(run),
  /** Whether a link to it is waiting to be opened. */
  hasLink: z.boolean(),
});

export type Holdings = z.output<typeof holdings>;

export const PROFILE_DATA_API = {
  /** Null for a secret that the server has never needed. */
  read: {
    method: 'GET',
    path: '/api/profile/holdings',
    access: 'anyone',
    input: nothing,
    output: z.object({ holdings: holdings.nullable() }),
  },
  /** Every row that the server has about the profile, a page at a time, as `{ table, row }`. Bytes are in base64. */
  export: {
    method: 'GET',
    path: '/api/profile/export',
    access: 'owner',
    input: z.object({
      cursor: z
        .string()
        .regex(/^\d{1,2}\.\d{1,9}$/, 'It must be the "next" of an earlier answer')
        .optional(),
    }),
    output: z.object({
      records: z.array(z.object({ table: z.string(), row: z.record(z.string(), z.unknown()) })),
      next: z.string().nullable(),
    }),
  },
  /** `id` must be the caller's own, so that a page which is out of date can't delete another profile of this browser's. */
  remove: {
    method: 'POST',
    path: '/api/profile/delete',
    access: 'owner',
    input: z.object({ id: z.string().max(40) }),
    output: nothing,
    perMinute: 10,
  },
} as const satisfies Record<string, Endpoint>;

/** Each is a POST, so that no token is ever in an address. */
export const TRANSFER_API = {
  /** Replaces the profile's earlier link. `contents` is text that only browsers read. */
  create: {
    method: 'POST',
    path: '/api/profile/link',
    access: 'owner',
    input: z.object({ contents: z.string() }),
    output: z.object({ token: z.string() }),
    perMinute: 10,
    maxBody: TRANSFER_LIMITS.bytes + 100,
  },
  open: {
    method: 'POST',
    path: '/api/profile/link/open',
    access: 'anyone',
    input: byToken,
    output: z.object({ secret: z.string(), contents: z.string() }),
    perMinute: 10,
  },
  /** After this the link no longer works. Either device may call it. */
  end: { method: 'POST', path: '/api/profile/link/end', access: 'anyone', input: byToken, output: nothing },
} as const satisfies Record<string, Endpoint>;
