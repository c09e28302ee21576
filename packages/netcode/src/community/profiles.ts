import * as z from 'zod';
import { tidyName } from '../rooms/names.ts';
import type { Endpoint } from './endpoint.ts';

/** Shown for a profile that has no name, or whose name the host has hidden. */
export const NAMELESS = 'A player';

/** A name as it was typed. The limit only bounds the work of tidying it. */
export const typedName = z.string().max(1000).transform(tidyName);

/** A profile as its owner sees it. */
const ownProfile = z.object({
  id: z.string(),
  name: z.string(),
  isAdmin: z.boolean(),
  isBanned: z.boolean(),
  isNameHidden: z.boolean(),
});

export type OwnProfile = z.output<typeof ownProfile>;

export const PROFILE_API = {
  /** Null for a secret that the server has never needed. */
  read: {
    method: 'GET',
    path: '/api/profile',
    access: 'anyone',
    input: z.object({}),
    output: z.object({ profile: ownProfile.nullable() }),
  },
  rename: {
    method: 'POST',
    path: '/api/profile',
    access: 'profile',
    input: z.object({ name: typedName }),
    output: z.object({ profile: ownProfile }),
    perMinute: 10,
  },
} as const satisfies Record<string, Endpoint>;
