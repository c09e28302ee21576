import { MAX_SEATS } from '@throughline/sim';
import * as z from 'zod';
import type { Endpoint } from './endpoint.ts';

/** What the boards take. docs/leaderboards.md lists these too. */
export const BOARD_LIMITS = {
  runMinutes: 30,
  /** Runs posted, in a day. */
  runsPerProfile: 300,
  runsPerAddress: 2000,
  /** Bytes of replays posted, in a day. A run of a minute takes about 50 kB. */
  bytesPerAddress: 100_000_000,
  /** Rows in one answer. */
  pageLength: 20,
} as const;

/** What a board can be ordered by. */
export const BOARD_ORDERS = ['time', 'portals'] as const;

export type BoardOrder = (typeof BOARD_ORDERS)[number];

/** In a query, a parameter with no value is the same as none. */
const orNone = <Value>(value: Value | ''): Value | undefined => (value === '' ? undefined : value);

const wholeNumber = (least: number, most: number) =>
  z.preprocess(orNone<number | undefined>, z.coerce.number<number>().int().min(least).max(most).optional());

const boardName = z.object({
  /** A chamber's id, or a workshop level's. */
  id: z.string().max(64),
  /** Of a workshop level. The default is its newest. */
  version: wholeNumber(1, 999_999),
  /** The size of team. The default is what the level is made for. */
  players: wholeNumber(1, MAX_SEATS),
});

const boardRun = z.object({
  /** Teams with the same score share a rank. Null in the archive. */
  rank: z.int().nullable(),
  names: z.array(z.string()),
  ticks: z.int(),
  portals: z.int(),
  /** The id of its replay, which is the run's id too. */
  replay: z.string(),
  /** When it was played, in ISO 8601. */
  date: z.string(),
  /** Whether the caller's profile is in its team. */
  isOwn: z.boolean(),
});

export type BoardRun = z.output<typeof boardRun>;

/** Teams by their best result, in bins of `width` ticks or portals from `from`. The last bin has all that are beyond. */
const spread = z.object({ from: z.int(), width: z.int(), counts: z.array(z.int()) });

export type Spread = z.output<typeof spread>;

const standing = z.object({
  rank: z.int(),
  /** The ticks or portals that have that rank. */
  value: z.int(),
  spread,
});

export type Standing = z.output<typeof standing>;

export const BOARD_API = {
  read: {
    method: 'GET',
    path: '/api/boards/:id',
    access: 'anyone',
    input: boardName.extend({
      by: z.preprocess(
        orNone<BoardOrder | 'archive' | undefined>,
        z.enum([...BOARD_ORDERS, 'archive']).default('time'),
      ),
      cursor: z.preprocess(
        orNone<string | undefined>,
        z
          .string()
          .regex(/^\d{1,15}\.\d{1,15}$/, 'It must be the "next" of an earlier answer')
          .optional(),
      ),
    }),
    output: z.object({
      runs: z.array(boardRun),
      next: z.string().nullable(),
      /** The best run that the caller is in, on this page or not. */
      own: boardRun.nullable(),
      players: z.int(),
      /** The size of team that the level is made for. */
      madeFor: z.int(),
      /** Null for a chamber. */
      version: z.int().nullable(),
      /** How many teams each size's board has, from solo up. */
      teams: z.array(z.int()),
      hasArchive: z.boolean(),
    }),
  },
  /** Where a result would stand, or with `run`, where the team of that posted run does. */
  standing: {
    method: 'GET',
    path: '/api/boards/:id/standing',
    access: 'anyone',
    input: boardName.extend({
      ticks: z.coerce
        .number<number>()
        .int()
        .min(0)
        .max(2 ** 31),
      portals: z.coerce
        .number<number>()
        .int()
        .min(0)
        .max(2 ** 31),
      run: z.string().max(64).optional(),
    }),
    /** `teams` counts the caller's own. */
    output: z.object({ teams: z.int(), time: standing, portals: standing }),
  },
} as const satisfies Record<string, Endpoint>;
