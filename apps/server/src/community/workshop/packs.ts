import { ApiError, type Pack, type PackFields, WORKSHOP_LIMITS } from '@throughline/netcode/community';
import { type InferResult, sql } from 'kysely';
import type { Db } from '../../database/tables.ts';
import { newId } from '../ids.ts';
import { lockProfile, type Profile, publicName, renameProfile } from '../profiles.ts';
import { spendQuota } from '../quotas.ts';
import { selectLevels, summaryOf } from './levels.ts';

/** A cursor holds a pack's `seq`, and above it, whether it is featured. */
const FEATURED = 2 ** 40;

const selectPacks = (db: Db) =>
  db
    .selectFrom('packs')
    .innerJoin('profiles', 'profiles.id', 'packs.ownerId')
    .selectAll('packs')
    .select(publicName().as('author'));

type PackRow = InferResult<ReturnType<typeof selectPacks>>[number];

async function withLevels(db: Db, rows: readonly PackRow[], viewer: Profile | undefined): Promise<Pack[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const levels = await selectLevels(db)
    .innerJoin('packLevels', 'packLevels.levelId', 'levels.id')
    .select('packId')
    .where('packId', 'in', ids)
    .where((eb) => eb.and({ isHidden: 0, isUnpublished: 0 }))
    .orderBy('position')
    .execute();
  return rows.map(({ id, name, description, author, ownerId, isFeatured, isHidden }) => ({
    ...{ id, name, description, author },
    isFeatured: isFeatured === 1,
    isHidden: isHidden === 1,
    isOwn: ownerId === viewer?.id,
    levels: levels.filter(({ packId }) => packId === id).map(summaryOf),
  }));
}

export async function listPacks(
  db: Db,
  viewer: Profile | undefined,
  { cursor, limit = WORKSHOP_LIMITS.pageLength }: { cursor?: string; limit?: number },
): Promise<{ packs: Pack[]; next: string | null }> {
  const below = Math.min(Number(cursor ?? Infinity), 2 * FEATURED);
  const rows = await selectPacks(db)
    .where('isHidden', '=', 0)
    .where(sql<boolean>`(is_featured, seq) < (${Math.floor(below / FEATURED)}, ${below % FEATURED})`)
    .orderBy('isFeatured', 'desc')
    .orderBy('seq', 'desc')
    .limit(limit + 1)
    .execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const packs = await withLevels(db, rows.slice(0, limit), viewer);
  return {
    packs: packs.filter(({ levels }) => levels.length > 0),
    next: last ? String(last.isFeatured * FEATURED + last.seq) : null,
  };
}

export async function packsOf(db: Db, owner: Profile): Promise<Pack[]> {
  return withLevels(db, await selectPacks(db).where('ownerId', '=', owner.id).orderBy('seq', 'desc').execute(), owner);
}

/** Throws an `ApiError` unless there is such a pack, and the viewer may see it. */
export async function findPack(db: Db, id: string, viewer: Profile | undefined): Promise<Pack> {
  const [pack] = await withLevels(db, await selectPacks(db).where('packs.id', '=', id).execute(), viewer);
  if (pack && (!pack.isHidden || pack.isOwn || viewer?.isAdmin)) return pack;
  throw new ApiError(404, 'There is no such pack in this server’s workshop; it may have been taken down.');
}

async function checkOwner(db: Db, id: string, profile: Profile): Promise<void> {
  if (!(await findPack(db, id, profile)).isOwn)
    throw new ApiError(403, 'Only the profile that made a pack can change it.');
}

/** Returns the pack's id. A post that is repeated makes one pack. */
export function createPack(db: Db, profile: Profile, address: string, fields: PackFields): Promise<string> {
  const { packsPerProfile, packsPerAddress } = WORKSHOP_LIMITS;
  const { name, description, levels } = fields;
  return db.transaction().execute(async (trx) => {
    await lockProfile(trx, profile.id);
    const own = await packsOf(trx, profile);
    const namesake = own.find((pack) => pack.name === name);
    if (namesake?.description === description && namesake.levels.map(({ id }) => id).join() === levels.join())
      return namesake.id;
    if (own.length >= packsPerProfile) {
      throw new ApiError(409, `A profile may have ${packsPerProfile} packs; delete one of yours first.`, 'quota');
    }
    await spendQuota(trx, {
      key: ['packs', address],
      perDay: packsPerAddress,
      rule: `Your network may make ${packsPerAddress} packs in a day`,
    });
    const [id, now] = [newId(), Date.now()];
    await trx
      .insertInto('packs')
      .values({ id, ownerId: profile.id, name, description, createdAt: now, updatedAt: now })
      .execute();
    await fillPack(trx, id, levels);
    if (fields.author) await renameProfile(trx, profile.id, fields.author);
    return id;
  });
}

export function editPack(
  db: Db,
  profile: Profile,
  id: string,
  { name, description, levels, author }: PackFields,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockProfile(trx, profile.id);
    await checkOwner(trx, id, profile);
    await trx.updateTable('packs').set({ name, description, updatedAt: Date.now() }).where('id', '=', id).execute();
    await trx.deleteFrom('packLevels').where('packId', '=', id).execute();
    await fillPack(trx, id, levels);
    if (author) await renameProfile(trx, profile.id, author);
  });
}

export async function deletePack(db: Db, profile: Profile, id: string): Promise<void> {
  await checkOwner(db, id, profile);
  await db.deleteFrom('packs').where('id', '=', id).execute();
}

export async function fillPack(trx: Db, packId: string, levelIds: readonly string[]): Promise<void> {
  const found = await trx
    .selectFrom('levels')
    .select('id')
    .where('id', 'in', levelIds)
    .where((eb) => eb.and({ isHidden: 0, isUnpublished: 0 }))
    .execute();
  const foundIds = new Set(found.map(({ id }) => id));
  const missing = levelIds.findIndex((id) => !foundIds.has(id));
  if (missing >= 0)
    throw new ApiError(422, `Level ${missing + 1} of this pack is not in the workshop; it may have been taken down.`);
  await trx
    .insertInto('packLevels')
    .values(levelIds.map((levelId, position) => ({ packId, levelId, position })))
    .execute();
}
