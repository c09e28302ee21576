import * as z from 'zod';
import { tidyLine } from '../rooms/names.ts';
import { BOARD_API, BOARD_ORDERS } from './boards.ts';
import type { Endpoint } from './endpoint.ts';
import { WORKSHOP_API } from './workshop.ts';

/** docs/moderation.md lists these too. */
export const CONTEST_LIMITS = {
  /** Characters. */
  nameLength: 80,
  briefLength: 1000,
  maxDays: 366,
  entries: 500,
  /** Entries that one profile may vote for, in one contest. */
  votesPerProfile: 3,
  /** Votes cast, in a day. It bounds what one person gains by making many profiles. */
  votesPerAddress: 60,
  levelsPerRace: 10,
  /** Rows in each of a race's standings. */
  places: 50,
  /** First place on a level of a race earns this many points, and each place below it one fewer. */
  firstPoints: 10,
  /** Contests in one answer. */
  pageLength: 24,
} as const;

const id = z.string().max(40);

const isIso = (text: string): boolean => z.iso.datetime({ offset: true }).safeParse(text).success;

/** A time with no offset would mean another moment in each time zone. In UTC too, its year must have four digits. */
const moment = z
  .string()
  .refine(
    (typed) => isIso(typed.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00')) && isIso(new Date(typed).toISOString()),
    'It must be a date and time with its offset, such as 2030-05-17T18:00Z or 2030-05-17T20:00+02:00',
  )
  .transform((typed) => new Date(typed).toISOString());

const line = (length: number) =>
  z
    .string()
    .max(length)
    .transform((typed) => tidyLine(typed, length));

export const contestFields = z.object({
  name: line(CONTEST_LIMITS.nameLength).refine((name) => name !== '', 'A contest needs a name'),
  brief: z
    .string()
    .max(CONTEST_LIMITS.briefLength)
    .transform((typed) =>
      typed
        .split('\n')
        .map((paragraph) => tidyLine(paragraph, CONTEST_LIMITS.briefLength))
        .filter(Boolean)
        .join('\n'),
    ),
  opensAt: moment,
  closesAt: moment,
  /** The chambers and workshop levels to race on, by id or link. With none, makers enter levels of their own. */
  levels: z.array(z.string().max(300)).max(CONTEST_LIMITS.levelsPerRace),
  /** What a race is won by. */
  by: z.enum(BOARD_ORDERS),
});

const summary = z.object({
  id,
  name: z.string(),
  /** Empty until the contest opens, except to admins, so that nobody starts early. */
  brief: z.string(),
  kind: z.enum(['build', 'race']),
  by: z.enum(BOARD_ORDERS),
  opensAt: z.iso.datetime(),
  closesAt: z.iso.datetime(),
  /** Only admins are shown one that is cancelled. */
  status: z.enum(['upcoming', 'open', 'closed', 'cancelled']),
  /** Its entries, or the levels of its race. */
  levelCount: z.int(),
  /** Who came first, once it has closed. */
  winners: z.array(z.string()),
});

const levelSummary = WORKSHOP_API.list.output.shape.levels.element;

const entry = z.object({
  /** Entries with the same votes share a rank. */
  rank: z.int(),
  votes: z.int(),
  /** Once the contest has closed, its `version` is the one that it had then. */
  level: levelSummary,
  /** These three are about the caller. */
  isOwn: z.boolean(),
  hasPlayed: z.boolean(),
  hasVote: z.boolean(),
});

const course = z.object({
  id: z.string(),
  /** Null for a chamber. */
  version: z.int().nullable(),
  name: z.string(),
  /** The size of team that counts. */
  players: z.int(),
  runs: BOARD_API.read.output.shape.runs,
});

const details = summary.extend({
  entries: z.array(entry),
  courses: z.array(course),
  /** A race's players, by their points over all of its levels. */
  leaders: z.array(z.object({ rank: z.int(), name: z.string(), points: z.int(), isOwn: z.boolean() })),
  /** The server's clock, for a countdown that is right on a device whose own is wrong. */
  now: z.iso.datetime(),
});

export type ContestFields = z.output<typeof contestFields>;
export type ContestSummary = z.output<typeof summary>;
export type ContestDetails = z.output<typeof details>;
export type ContestEntry = z.output<typeof entry>;
export type ContestCourse = z.output<typeof course>;

const [byId, nothing] = [z.object({ id }), z.object({})];

const skip = z.coerce.number<number>().int().min(0).max(1e6).default(0);

const list = z.object({ contests: z.array(summary), hasMore: z.boolean(), now: z.iso.datetime() });

export const CONTEST_API = {
  /** The open ones first, then the upcoming, and then the closed from the latest. */
  list: { method: 'GET', path: '/api/contests', access: 'anyone', input: z.object({ skip }), output: list },
  read: { method: 'GET', path: '/api/contests/:id', access: 'anyone', input: byId, output: details },
  enter: {
    method: 'POST',
    path: '/api/contests/:id/entries',
    access: 'profile',
    input: z.object({ id, level: id, isEntered: z.boolean() }),
    output: nothing,
  },
  vote: {
    method: 'POST',
    path: '/api/contests/:id/votes',
    access: 'profile',
    input: z.object({ id, level: id, hasVote: z.boolean() }),
    output: nothing,
  },
} as const satisfies Record<string, Endpoint>;

/** A brief in a script of three bytes to the character, and ten links. */
const CONTEST_BYTES = 8000;

export const CONTEST_ADMIN_API = {
  /** With those that are cancelled. */
  list: { method: 'GET', path: '/api/admin/contests', access: 'admin', input: z.object({ skip }), output: list },
  create: {
    method: 'POST',
    path: '/api/admin/contests',
    access: 'admin',
    input: contestFields,
    output: byId,
    maxBody: CONTEST_BYTES,
  },
  /** Changes only the fields that are given. */
  edit: {
    method: 'POST',
    path: '/api/admin/contests/:id',
    access: 'admin',
    input: contestFields.partial().extend({ id }),
    output: byId,
    maxBody: CONTEST_BYTES,
  },
  close: { method: 'POST', path: '/api/admin/contests/:id/close', access: 'admin', input: byId, output: byId },
  /** Works out a closed contest's results again, without what has been struck, hidden or banned since. */
  recount: { method: 'POST', path: '/api/admin/contests/:id/recount', access: 'admin', input: byId, output: byId },
} as const satisfies Record<string, Endpoint>;
