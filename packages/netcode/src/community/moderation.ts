import * as z from 'zod';
import { tidyLine } from '../rooms/names.ts';
import type { Endpoint } from './endpoint.ts';

/** docs/moderation.md lists these too. */
export const MODERATION_LIMITS = {
  /** Reports, in a day. */
  reportsPerProfile: 20,
  reportsPerAddress: 100,
  /** Characters, of a report's note or an admin's. */
  noteLength: 300,
  /** Reported things, entries of the log, or things of one kind that were found, in one answer. */
  pageLength: 30,
  /** The latest reports that are shown for one thing. */
  reportsShown: 10,
} as const;

/** What can be reported. The id of a `name` is its profile's, and that of a `room` is its code. */
export const SUBJECT_KINDS = ['level', 'pack', 'name', 'run', 'room'] as const;

export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export const REPORT_REASONS = {
  offensive: 'Offensive',
  name: 'A bad name',
  harassment: 'Harassment',
  cheating: 'Cheating',
  copied: 'Copied',
  spam: 'Spam',
  other: 'Something else',
} as const;

export type ReportReason = keyof typeof REPORT_REASONS;

/** What the host can turn on and off again, with the log's words for each way. */
export const SWITCHES = {
  hideLevel: { on: 'Hid the level', off: 'Showed the level' },
  hidePack: { on: 'Hid the pack', off: 'Showed the pack' },
  hideName: { on: 'Hid the name of', off: 'Showed the name of' },
  featureLevel: { on: 'Featured the level', off: 'Stopped featuring the level' },
  featurePack: { on: 'Featured the pack', off: 'Stopped featuring the pack' },
  strikeRun: { on: 'Struck the run', off: 'Put back the run' },
  ban: { on: 'Banned', off: 'Lifted the ban on' },
  closeRoom: { on: 'Closed the room', off: 'Reopened the room' },
  /** Its target is `KIND/ID`. */
  dismiss: { on: 'Dismissed the reports of', off: 'Reopened the reports of' },
  cancelContest: { on: 'Cancelled the contest', off: 'Brought back the contest' },
  /** Its target is `CONTEST/LEVEL`. */
  disqualify: { on: 'Disqualified the entry', off: 'Reinstated the entry' },
  /** Only from the command line. */
  grant: { on: 'Made an admin of', off: 'Took the admin’s role from' },
} as const;

export type Switch = keyof typeof SWITCHES;

const id = z.string().max(100);
const kind = z.enum(SUBJECT_KINDS);
const reason = z.enum(Object.keys(REPORT_REASONS) as ReportReason[]);

export const typedNote = z
  .string()
  .max(MODERATION_LIMITS.noteLength)
  .default('')
  .transform((typed) => tidyLine(typed, MODERATION_LIMITS.noteLength));

/** A profile as the host sees it, with its name even if that is hidden. */
const person = z.object({
  id,
  name: z.string(),
  isNameHidden: z.boolean(),
  isBanned: z.boolean(),
  isAdmin: z.boolean(),
});

const subject = z.object({
  kind,
  id,
  title: z.string(),
  detail: z.string(),
  /** A level's newest. */
  version: z.int().optional(),
  /** Whether it is hidden, struck or closed. */
  isRemoved: z.boolean(),
  isFeatured: z.boolean(),
  /** Its maker, its players, or for a name, its profile. */
  people: z.array(person),
});

const reported = z.object({
  subject,
  count: z.int(),
  /** The latest first. `title` is what the thing was called then. */
  reports: z.array(z.object({ reason, note: z.string(), title: z.string(), by: person, at: z.iso.datetime() })),
});

const logEntry = z.object({
  number: z.int(),
  at: z.iso.datetime(),
  /** Null for the command line. */
  by: z.object({ id, name: z.string() }).nullable(),
  action: z.string(),
  isOn: z.boolean(),
  target: z.string(),
  /** What was done, as words that `title` completes. */
  text: z.string(),
  /** What the target is called now, or its id if it has gone. */
  title: z.string(),
  note: z.string(),
  /** How many other things a ban took down, or its lifting put back. */
  alsoChanged: z.int(),
  /** False once a later entry has changed the same thing. */
  canUndo: z.boolean(),
});

const change = z.object({
  action: z.enum(Object.keys(SWITCHES) as Switch[]),
  target: id,
  isOn: z.boolean(),
  note: typedNote,
  /** With a ban, also hides the profile's name, levels and packs, and strikes its runs. */
  takeDown: z.boolean().default(false),
});

const subjectQuery = z.object({
  /** An id, a link, or part of a name. */
  q: z.string().max(300).default(''),
  only: z.enum(['all', 'featured', 'removed', 'banned', 'admins']).default('all'),
});

/** `entry` is null if it was so already. */
const outcome = z.object({ entry: logEntry.nullable() });

export type Person = z.output<typeof person>;
export type Subject = z.output<typeof subject>;
export type Reported = z.output<typeof reported>;
export type LogEntry = z.output<typeof logEntry>;
export type Change = z.output<typeof change>;
export type SubjectQuery = z.output<typeof subjectQuery>;

/** What hides, strikes or closes each kind of thing. */
export const REMOVALS = {
  level: 'hideLevel',
  pack: 'hidePack',
  name: 'hideName',
  run: 'strikeRun',
  room: 'closeRoom',
} as const satisfies Record<SubjectKind, Switch>;

const count = z.coerce
  .number<number>()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const REPORT_API = {
  /** `isNew` is false if this profile has reported this thing before. */
  send: {
    method: 'POST',
    path: '/api/reports',
    access: 'profile',
    input: z.object({ kind, id, reason, note: typedNote }),
    output: z.object({ isNew: z.boolean() }),
    perMinute: 10,
  },
} as const satisfies Record<string, Endpoint>;

export const ADMIN_API = {
  /** Open ones by their number of reports, and closed ones from the latest. */
  reports: {
    method: 'GET',
    path: '/api/admin/reports',
    access: 'admin',
    input: z.object({ status: z.enum(['open', 'closed']).default('open'), skip: count.default(0) }),
    output: z.object({ reported: z.array(reported), total: z.int() }),
  },
  /** A POST, since a room's code in an address would reach a proxy's log. */
  find: {
    method: 'POST',
    path: '/api/admin/find',
    access: 'admin',
    input: subjectQuery,
    output: z.object({ subjects: z.array(subject) }),
    perMinute: 240,
  },
  change: { method: 'POST', path: '/api/admin/changes', access: 'admin', input: change, output: outcome },
  log: {
    method: 'GET',
    path: '/api/admin/log',
    access: 'admin',
    input: z.object({ before: count.optional() }),
    output: z.object({ entries: z.array(logEntry), next: z.int().nullable() }),
  },
  undo: {
    method: 'POST',
    path: '/api/admin/log/:number/undo',
    access: 'admin',
    input: z.object({ number: count }),
    output: outcome,
  },
} as const satisfies Record<string, Endpoint>;
