import { COMMUNITY_LIMITS, NAMELESS, type OwnProfile } from '@throughline/netcode/community';
import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Db, ProfilesTable } from '../database/tables.ts';
import { newId, sha256 } from './ids.ts';
import { spendQuota } from './quotas.ts';
import { reindexLevelsOf } from './workshop/versions.ts';

export type Profile = Selectable<ProfilesTable>;

/** A secret is 128 random bits, so a fast hash with no salt is enough. */
export function findProfile(db: Db, secret: string): Promise<Profile | undefined> {
  return db.selectFrom('profiles').selectAll().where('secretHash', '=', sha256(secret)).executeTakeFirst();
}

/** The profile with this secret, which is made if there is none. `db` must not be a transaction. */
export async function ensureProfile(db: Db, secret: string, address: string): Promise<Profile> {
  const found = await findProfile(db, secret);
  if (found) return found;
  return db.transaction().execute(async (trx) => {
    const perDay = COMMUNITY_LIMITS.newProfilesPerDay;
    await spendQuota(trx, {
      key: ['profiles', address],
      perDay,
      rule: `Your network may make ${perDay} profiles in a day`,
    });
    const secretHash = sha256(secret);
    // An update that changes nothing returns the row, if another request has just made it.
    return trx
      .insertInto('profiles')
      .values({ id: newId(), secretHash, createdAt: Date.now() })
      .onConflict((conflict) => conflict.column('secretHash').doUpdateSet({ secretHash }))
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Makes other transactions that lock this profile wait, in any process, so that a check and a write act as one. */
export async function lockProfile(trx: Db, id: string): Promise<void> {
  await trx
    .updateTable('profiles')
    .set((eb) => ({ createdAt: eb.ref('createdAt') }))
    .where('id', '=', id)
    .execute();
}

export async function renameProfile(trx: Db, id: string, name: string): Promise<Profile> {
  const profile = await trx
    .updateTable('profiles')
    .set({ name })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await reindexLevelsOf(trx, profile);
  return profile;
}

/** The name that others see, in a query that has joined `profiles` under the name `table`. */
export function publicName(table = 'profiles'): RawBuilder<string> {
  const [name, isHidden] = [sql.ref(`${table}.name`), sql.ref(`${table}.isNameHidden`)];
  return sql<string>`case when ${isHidden} = 0 and ${name} <> '' then ${name} else ${sql.lit(NAMELESS)} end`;
}

export function ownView({ id, name, isAdmin, isBanned, isNameHidden }: Profile): OwnProfile {
  return { id, name, isAdmin: isAdmin === 1, isBanned: isBanned === 1, isNameHidden: isNameHidden === 1 };
}
