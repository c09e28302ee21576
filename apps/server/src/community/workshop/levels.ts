// Reading the workshop's levels.

import {
  ApiError,
  type LevelDetails,
  type LevelQuery,
  type LevelSummary,
  type Mechanic,
  WORKSHOP_LIMITS,
} from '@throughline/netcode/community';
import type { LevelFile } from '@throughline/sim';
import type { InferResult } from 'kysely';
import type { Db, Engine } from '../../database/tables.ts';
import { type Profile, publicName } from '../profiles.ts';
import { search, seqOf } from './search.ts';
import { termsFor } from './terms.ts';

/** Who is asking, if they have a profile. */
type Viewer = Profile | undefined;

const NO_SUCH_LEVEL = 'There is no such level in this server’s workshop; it may have been taken down.';

/** What a copy's page calls an original that the host has hidden. */
const HIDDEN_ORIGINAL = 'a hidden level';

/** Every level with its author, to be narrowed down. Its type is left to Kysely, which derives the rows' from it. */
export const selectLevels = (db: Db) =>
  db
    .selectFrom('levels')
    .innerJoin('profiles', 'profiles.id', 'levels.ownerId')
    .select(['levels.seq', 'levels.id', 'levels.ownerId', 'levels.name', 'levels.description', 'players', 'mechanics'])
    .select(['levels.version', 'plays', 'clears', 'likes', 'levels.isFeatured', 'levels.isHidden', 'isUnpublished'])
    .select(['basedOnId', 'credit', 'profiles.isNameHidden', publicName().as('author')]);

type LevelRow = InferResult<ReturnType<typeof selectLevels>>[number];

const statusOf = ({ isHidden, isUnpublished }: LevelRow): LevelSummary['status'] =>
  isHidden ? 'hidden' : isUnpublished ? 'unpublished' : 'public';

export function summaryOf(row: LevelRow): LevelSummary {
  const { id, name, author, description, players, version, plays, clears, likes } = row;
  const mechanics = row.mechanics.split(' ').filter(Boolean) as Mechanic[];
  const counts = { plays, clears, likes };
  return {
    id,
    name,
    author,
    description,
    players,
    mechanics,
    version,
    ...counts,
    isFeatured: row.isFeatured === 1,
    status: statusOf(row),
  };
}

export async function listLevels(
  db: Db,
  engine: Engine,
  query: LevelQuery,
): Promise<{ levels: LevelSummary[]; next: string | null }> {
  const [terms, { pageLength }] = [termsFor(query), WORKSHOP_LIMITS];
  const order = query.sort === 'popular' ? 'popularity' : 'seq';
  const below = Math.min(Number(query.cursor ?? Infinity), Number.MAX_SAFE_INTEGER);
  const keys = terms === null ? [] : await search(db, engine, { terms, order, below, limit: pageLength + 1 });
  const seqs = keys.slice(0, pageLength).map(seqOf);
  const rows = seqs.length === 0 ? [] : await selectLevels(db).where('levels.seq', 'in', seqs).execute();
  return {
    levels: rows.sort((a, b) => seqs.indexOf(a.seq) - seqs.indexOf(b.seq)).map(summaryOf),
    next: keys.length > pageLength ? String(keys[pageLength - 1]) : null,
  };
}

/** The newest first, public or not. */
export async function levelsOf(db: Db, ownerId: string): Promise<LevelSummary[]> {
  return (await selectLevels(db).where('ownerId', '=', ownerId).orderBy('levels.seq', 'desc').execute()).map(summaryOf);
}

/** Throws an `ApiError` unless there is such a level, and the viewer may see it. */
export async function findLevel(db: Db, id: string, viewer?: Viewer): Promise<LevelRow> {
  const row = await selectLevels(db).where('levels.id', '=', id).executeTakeFirst();
  if (row && (statusOf(row) === 'public' || row.ownerId === viewer?.id || viewer?.isAdmin)) return row;
  throw new ApiError(404, NO_SUCH_LEVEL);
}

/** Throws an `ApiError` unless the level is this profile's own. */
export async function findOwnLevel(db: Db, id: string, profile: Profile): Promise<LevelRow> {
  const row = await findLevel(db, id, profile);
  if (row.ownerId !== profile.id) throw new ApiError(403, 'Only the profile that published a level can change it.');
  return row;
}

/** A version of a level, by default the newest, with the number of robots that it was solved with. */
export async function versionOf(
  db: Db,
  row: LevelRow,
  version = row.version,
): Promise<{ version: number; players: number; level: LevelFile }> {
  const found = await db
    .selectFrom('levelVersions')
    .select(['file', 'players'])
    .where('levelId', '=', row.id)
    .where('version', '=', version)
    .executeTakeFirst();
  if (!found) throw new ApiError(404, `This level has no version ${version}.`);
  const level: LevelFile = JSON.parse(found.file);
  return { version, players: found.players, level: row.isNameHidden ? { ...level, author: undefined } : level };
}

/** The id by which a version's proof is a replay like any other. */
const proofId = (id: string, version: number): string => `proof-${id}-${version}`;

/** The proof that a replay's id names. Undefined if it names none that is public. */
export async function findProof(db: Db, replayId: string): Promise<Uint8Array | undefined> {
  const [, id = '', version = 0] = /^proof-([\w-]+)-(\d{1,6})$/.exec(replayId) ?? [];
  const found = await db
    .selectFrom('levelVersions')
    .innerJoin('levels', 'levels.id', 'levelId')
    .select('proof')
    .where((eb) => eb.and({ levelId: id, 'levelVersions.version': Number(version), isHidden: 0, isUnpublished: 0 }))
    .executeTakeFirst();
  return found?.proof ?? undefined;
}

export async function detailsOf(db: Db, row: LevelRow, viewer: Viewer, version?: number): Promise<LevelDetails> {
  const { level } = await versionOf(db, row, version);
  const versions = await db
    .selectFrom('levelVersions')
    .select(['version', 'createdAt', 'proofTicks', 'isProofValid'])
    .where('levelId', '=', row.id)
    .orderBy('version', 'desc')
    .execute();
  const mark =
    viewer &&
    (await db
      .selectFrom('levelMarks')
      .select('isLiked')
      .where((eb) => eb.and({ levelId: row.id, profileId: viewer.id }))
      .executeTakeFirst());
  return {
    ...summaryOf(row),
    level,
    authorId: row.ownerId,
    basedOn: await creditOf(db, row),
    versions: versions.map(({ version, createdAt, proofTicks, isProofValid }) => ({
      version,
      publishedAt: new Date(createdAt).toISOString(),
      proof: proofTicks !== null && statusOf(row) === 'public' ? proofId(row.id, version) : null,
      isProofValid: isProofValid === 1,
    })),
    isOwn: row.ownerId === viewer?.id,
    isLiked: mark?.isLiked === 1,
  };
}

async function creditOf(db: Db, { basedOnId, credit }: LevelRow): Promise<LevelDetails['basedOn']> {
  if (basedOnId === null) return null;
  const original = await selectLevels(db).where('levels.id', '=', basedOnId).executeTakeFirst();
  if (!original) return { id: null, name: credit ?? HIDDEN_ORIGINAL, author: null };
  const name = original.isHidden ? HIDDEN_ORIGINAL : original.name;
  return { id: statusOf(original) === 'public' ? original.id : null, name, author: original.author };
}
