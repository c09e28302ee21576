import { MAX_SEATS } from '@throughline/sim';
import * as z from 'zod';
import { tidyLine } from '../rooms/names.ts';
import type { Endpoint } from './endpoint.ts';
import { WORKSHOP_LIMITS } from './limits.ts';
import { typedName } from './profiles.ts';

/** What a level can be filtered by, with the words that a page shows. */
export const MECHANICS = {
  cubes: 'Cubes',
  lasers: 'Lasers',
  bridges: 'Bridges',
  wind: 'Wind',
  launchers: 'Launchers',
  platforms: 'Platforms',
  size: 'Size',
  gravity: 'Gravity',
  pace: 'Pace',
  colour: 'Colour',
  hours: 'Day and night',
  frames: 'Frames',
  logic: 'Logic',
  sandbox: 'Sandbox',
} as const;

export type Mechanic = keyof typeof MECHANICS;

const mechanic = z.enum(Object.keys(MECHANICS) as Mechanic[]);
const id = z.string().max(40);
const version = z.coerce.number<number>().int().min(1).max(999_999);

/** In a query, a parameter with no value is the same as none. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value: z.input<Schema> | '' | undefined) => (value === '' ? undefined : value), schema.optional());

/** The `next` of the page before. */
const cursor = optional(z.string().regex(/^\d{1,16}$/, 'It must be the "next" of an earlier answer'));

const line = (length: number) =>
  z
    .string()
    .max(length)
    .transform((typed) => tidyLine(typed, length));

const levelQuery = z.object({
  q: optional(z.string().max(WORKSHOP_LIMITS.searchLength)),
  sort: optional(z.enum(['new', 'popular', 'featured'])),
  players: optional(z.coerce.number<number>().int().min(1).max(MAX_SEATS)),
  /** Separated by commas. A level must have them all. */
  mechanics: optional(
    z
      .string()
      .transform((list) => list.split(','))
      .pipe(z.array(mechanic)),
  ),
  cursor,
});

const levelSummary = z.object({
  id,
  name: z.string(),
  author: z.string(),
  description: z.string(),
  players: z.int(),
  mechanics: z.array(mechanic),
  /** The newest. */
  version: z.int(),
  plays: z.int(),
  clears: z.int(),
  likes: z.int(),
  isFeatured: z.boolean(),
  /** Only its owner and admins are shown a level that is not public. */
  status: z.enum(['public', 'unpublished', 'hidden']),
});

const levelDetails = levelSummary.extend({
  /** The file of the version that was asked for, or of the newest. */
  level: z.unknown(),
  authorId: id,
  /** The level that it was copied from. It has an `id` while it is public, and an `author` while it exists. */
  basedOn: z.object({ id: id.nullable(), name: z.string(), author: z.string().nullable() }).nullable(),
  /** The newest first. `proof` is the id of a replay. */
  versions: z.array(
    z.object({
      version: z.int(),
      publishedAt: z.iso.datetime(),
      proof: z.string().nullable(),
      isProofValid: z.boolean(),
    }),
  ),
  /** These two are about the caller. */
  isOwn: z.boolean(),
  isLiked: z.boolean(),
});

const pack = z.object({
  id,
  name: z.string(),
  description: z.string(),
  author: z.string(),
  isFeatured: z.boolean(),
  isHidden: z.boolean(),
  isOwn: z.boolean(),
  /** In order, and only those that are public. */
  levels: z.array(levelSummary),
});

const packFields = z.object({
  name: line(WORKSHOP_LIMITS.nameLength).refine((name) => name !== '', 'A pack needs a name'),
  description: line(WORKSHOP_LIMITS.descriptionLength).default(''),
  levels: z
    .array(id)
    .min(1)
    .max(WORKSHOP_LIMITS.levelsPerPack)
    .refine((ids) => new Set(ids).size === ids.length, 'A level can be in a pack only once'),
  author: typedName.optional(),
});

const publication = z.object({
  /** The text of a level file. */
  level: z.string(),
  /** A replay in which it is solved. A sandbox needs none. */
  proof: z.base64().optional(),
  /** One of the caller's levels, of which this is the next version. */
  id: id.optional(),
  basedOn: id.optional(),
  /** A new name for the caller's profile. */
  author: typedName.optional(),
});

export type LevelQuery = z.output<typeof levelQuery>;
export type LevelSummary = z.output<typeof levelSummary>;
export type LevelDetails = z.output<typeof levelDetails>;
export type Pack = z.output<typeof pack>;
export type PackFields = z.output<typeof packFields>;
export type Publication = z.output<typeof publication>;

const [byId, nothing, next] = [z.object({ id }), z.object({}), z.string().nullable()];

export const WORKSHOP_API = {
  list: {
    method: 'GET',
    path: '/api/workshop',
    access: 'anyone',
    input: levelQuery,
    output: z.object({ levels: z.array(levelSummary), next }),
  },
  own: {
    method: 'GET',
    path: '/api/workshop/mine',
    access: 'anyone',
    input: nothing,
    output: z.object({ levels: z.array(levelSummary), packs: z.array(pack) }),
  },
  read: {
    method: 'GET',
    path: '/api/workshop/:id',
    access: 'anyone',
    input: z.object({ id, version: optional(version) }),
    output: levelDetails,
  },
  /** All that it takes to draw or play a version. A page of cards asks for each. */
  file: {
    method: 'GET',
    path: '/api/workshop/:id/file',
    access: 'anyone',
    input: z.object({ id, version: optional(version) }),
    output: z.object({ version: z.int(), players: z.int(), level: z.unknown() }),
    perMinute: 1200,
  },
  publish: {
    method: 'POST',
    path: '/api/workshop',
    access: 'profile',
    input: publication,
    /** `isNew` is false if this very file was already the level's newest version. */
    output: z.object({ id, version: z.int(), isNew: z.boolean() }),
    perMinute: 10,
    maxBody: 2_100_000,
  },
  setPublished: {
    method: 'POST',
    path: '/api/workshop/:id/published',
    access: 'profile',
    input: z.object({ id, isPublished: z.boolean() }),
    output: nothing,
  },
  remove: { method: 'POST', path: '/api/workshop/:id/delete', access: 'owner', input: byId, output: nothing },
  like: {
    method: 'POST',
    path: '/api/workshop/:id/like',
    access: 'profile',
    input: z.object({ id, isLiked: z.boolean() }),
    output: z.object({ likes: z.int() }),
  },
  play: {
    method: 'POST',
    path: '/api/workshop/:id/play',
    access: 'profile',
    input: z.object({ id, isCleared: z.boolean() }),
    output: nothing,
  },
} as const satisfies Record<string, Endpoint>;

export const PACK_API = {
  /** The featured first, and then the newest. */
  list: {
    method: 'GET',
    path: '/api/packs',
    access: 'anyone',
    input: z.object({
      cursor,
      limit: optional(z.coerce.number<number>().int().min(1).max(WORKSHOP_LIMITS.pageLength)),
    }),
    output: z.object({ packs: z.array(pack), next }),
  },
  read: { method: 'GET', path: '/api/packs/:id', access: 'anyone', input: byId, output: pack },
  create: { method: 'POST', path: '/api/packs', access: 'profile', input: packFields, output: byId },
  edit: { method: 'POST', path: '/api/packs/:id', access: 'profile', input: packFields.extend({ id }), output: byId },
  remove: { method: 'POST', path: '/api/packs/:id/delete', access: 'owner', input: byId, output: nothing },
} as const satisfies Record<string, Endpoint>;
