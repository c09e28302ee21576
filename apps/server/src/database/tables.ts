// The tables as queries see them. Names are in camel case here, and in snake case in the database.

import type { BoardOrder, ReportReason, SubjectKind, Switch } from '@throughline/netcode/community';
import type { Generated, GeneratedAlways, Kysely } from 'kysely';

/** SQLite has no booleans, so both databases keep a flag as a number. */
export type Flag = 0 | 1;

export const flagOf = (isSet: boolean): Flag => (isSet ? 1 : 0);

/** Milliseconds since 1970. */
type Time = number;

export interface ProfilesTable {
  /** Public, unlike the secret. */
  id: string;
  secretHash: string;
  /** Empty until its owner gives one. */
  name: Generated<string>;
  isAdmin: Generated<Flag>;
  isBanned: Generated<Flag>;
  isNameHidden: Generated<Flag>;
  createdAt: Time;
}

/** A published level. The name, players, mechanics and terms are those of its newest version. */
export interface LevelsTable {
  /** Counts up in the order of publishing. */
  seq: Generated<number>;
  id: string;
  ownerId: string;
  /** The number of the newest version, from 1. */
  version: number;
  name: string;
  description: string;
  /** The fewest robots that it is made for. */
  players: number;
  /** Separated by spaces. */
  mechanics: string;
  /** What a search or a filter finds it by, separated by spaces. */
  terms: string;
  /** The level that this one was copied from, and the credit for it, which outlasts that level unless it was hidden. */
  basedOnId: string | null;
  credit: string | null;
  /** Counts of profiles. */
  plays: Generated<number>;
  clears: Generated<number>;
  likes: Generated<number>;
  /** The level's place among the popular, as one number that no other level has. */
  popularity: GeneratedAlways<number>;
  /** By its owner. Only they can see it. */
  isUnpublished: Generated<Flag>;
  /** By the host. Only its owner and admins can see it. */
  isHidden: Generated<Flag>;
  isFeatured: Generated<Flag>;
  createdAt: Time;
  updatedAt: Time;
}

/** A version's file and proof never change. */
interface LevelVersionsTable {
  levelId: string;
  version: number;
  /** The robots that it was solved with. */
  players: number;
  /** A hash of `file` and `players`, by which a post that is repeated is kept once. */
  digest: string;
  /** A hash of what affects play. */
  fingerprint: string;
  /** The rules under which the proof was last checked. */
  rulesVersion: number;
  /** 0 once a change of the rules has broken the proof. */
  isProofValid: Generated<Flag>;
  /** Of the proof's solve. A sandbox has no proof, and a level of the starter pack has its file's solution for one. */
  proofTicks: number | null;
  proofPortals: number | null;
  /** What the file and the proof count for against the limits on storage. */
  bytes: number;
  createdAt: Time;
  /** The text of the level file. */
  file: string;
  /** A replay file. */
  proof: Uint8Array | null;
}

/** What one profile has done with one level. Triggers keep the level's counts in step with these rows. */
interface LevelMarksTable {
  levelId: string;
  profileId: string;
  hasPlayed: Generated<Flag>;
  hasCleared: Generated<Flag>;
  isLiked: Generated<Flag>;
}

interface PacksTable {
  seq: Generated<number>;
  id: string;
  ownerId: string;
  name: string;
  description: string;
  isHidden: Generated<Flag>;
  isFeatured: Generated<Flag>;
  createdAt: Time;
  updatedAt: Time;
}

interface PackLevelsTable {
  packId: string;
  levelId: string;
  /** From 0. A deleted level leaves a gap. */
  position: number;
}

/** A solve that a room hosted, and that all of its players agreed to post. */
interface RunsTable {
  /** Counts up in the order of posting. */
  seq: Generated<number>;
  /** Its replay's id too. */
  id: string;
  /** The level's id in a room, a space, and the size of team. */
  board: string;
  /** Null for a chamber. */
  levelId: string | null;
  /** A hash of its players' profiles. */
  team: string;
  ticks: number;
  portals: number;
  /** Its portals and then its ticks, as one number to sort by. */
  portalScore: GeneratedAlways<number>;
  playedAt: Time;
  /** Later than that by as long as its players took to say yes. */
  postedAt: Time;
  /** By the host. */
  isStruck: Generated<Flag>;
  /** Because its inputs no longer solve the level. */
  isArchived: Generated<Flag>;
  /** The rules and the layout under which it was last simulated. */
  edition: string;
  /** A replay file, with no names in it. */
  replay: Uint8Array;
}

/** Who steered each robot of a run. Deleting a row deletes the run. */
interface RunPlayersTable {
  runSeq: number;
  seat: number;
  profileId: string;
  board: string;
}

/** Each team's best run on a board, by time (`measure` 0) and by portals (1). Triggers derive it from `runs`. */
interface BestsTable {
  board: string;
  team: string;
  measure: number;
  score: number;
  runSeq: number;
}

/** How many rows of `bests` have `bucket` for their score without its last 5 × `tier` bits. Triggers derive it too. */
interface BestCountsTable {
  board: string;
  measure: number;
  tier: number;
  bucket: number;
  teams: number;
}

/** One profile's report of one thing. It is deleted with either. */
interface ReportsTable {
  seq: Generated<number>;
  kind: SubjectKind;
  target: string;
  reporterId: string;
  reason: ReportReason;
  note: string;
  /** What the thing was called when it was reported. */
  title: string;
  /** What the host did that answered it. Empty while it is open. */
  closedBy: Generated<Switch | ''>;
  createdAt: Time;
}

/** What the host has done. It holds ids and no names, so a deleted profile leaves none behind. */
export interface AdminLogTable {
  seq: Generated<number>;
  /** Null for the command line. */
  adminId: string | null;
  action: Switch | 'createContest' | 'editContest' | 'recountContest';
  target: string;
  isOn: Flag;
  note: string;
  /** The entry of the ban that took this thing down, or of its lifting. */
  partOf: number | null;
  /** For an edit, the contest as it was, in JSON with a `format`. */
  earlier: string | null;
  createdAt: Time;
}

/** The rooms that the host has closed. Every process of the server reads it each second. */
interface ClosedRoomsTable {
  code: string;
  /** Set by the process that had the room. */
  wasRunning: Generated<Flag>;
  closedAt: Time;
}

export interface ContestsTable {
  id: string;
  name: string;
  brief: string;
  kind: 'build' | 'race';
  rankedBy: BoardOrder;
  /** It is open from the first up to, and not at, the second. */
  opensAt: Time;
  closesAt: Time;
  isCancelled: Generated<Flag>;
  /** Whether its results have been stored. */
  isSettled: Generated<Flag>;
}

interface ContestEntriesTable {
  contestId: string;
  levelId: string;
  isDisqualified: Generated<Flag>;
  enteredAt: Time;
}

/** The levels of a race. */
interface ContestCoursesTable {
  contestId: string;
  position: number;
  /** The level's id in a room, and the size of team that counts. */
  level: string;
  players: number;
}

/** A closed contest's standings. No row refers to its subject, so the others keep their places when one is deleted. */
export interface ContestResultsTable {
  contestId: string;
  position: number;
  /** A race's level, or empty for the standings of the whole contest. */
  course: string;
  rank: number;
  /** An entry's level, with its votes and version; a run, with its ticks and portals; or a profile, with its points. */
  subject: string;
  score: number;
  detail: number;
}

/** A link that is waiting to bring a profile to another device. */
interface ProfileLinksTable {
  profileId: string;
  tokenHash: string;
  expiresAt: Time;
  /** The secret, the progress and the levels, encrypted with the link's token. */
  sealed: Uint8Array;
}

/** How much of something a profile or an address has used on one day. */
interface QuotasTable {
  /** Days since 1970. */
  day: number;
  key: string;
  used: number;
}

/** Numbers that belong to the whole server. */
interface TotalsTable {
  name: string;
  value: number;
}

export interface Tables {
  migrations: { name: string; appliedAt: Time };
  profiles: ProfilesTable;
  levels: LevelsTable;
  levelVersions: LevelVersionsTable;
  levelMarks: LevelMarksTable;
  packs: PacksTable;
  packLevels: PackLevelsTable;
  runs: RunsTable;
  runPlayers: RunPlayersTable;
  bests: BestsTable;
  bestCounts: BestCountsTable;
  reports: ReportsTable;
  adminLog: AdminLogTable;
  closedRooms: ClosedRoomsTable;
  contests: ContestsTable;
  contestEntries: ContestEntriesTable;
  contestVotes: { contestId: string; levelId: string; profileId: string };
  contestCourses: ContestCoursesTable;
  contestResults: ContestResultsTable;
  profileLinks: ProfileLinksTable;
  quotas: QuotasTable;
  totals: TotalsTable;
}

/** The query builder, inside a transaction or not. */
export type Db = Kysely<Tables>;

export type Engine = 'sqlite' | 'postgres';
