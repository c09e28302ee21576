// The pack that a new server's workshop starts with. Each level carries its recorded solution, which the tests play, so
// a server that starts has nothing to simulate.

import { randomBytes } from 'node:crypto';
import { RULES_VERSION } from '@throughline/sim';
import type { Db } from '../../database/tables.ts';
import { fingerprintOf } from '../../levels/fingerprint.ts';
import { fillPack } from './packs.ts';
import { addVersion, newVersion } from './versions.ts';

const AUTHOR = { id: 'throughline', name: 'Throughline', isNameHidden: 0 } as const;

const PACK_ID = 'starter';

/** The total that holds the rules under which the pack was last stored. */
const STORED = 'starterRules';

/** Adds the pack once. Under newer rules, a level of it whose file has changed gets a new version. */
export function storeStarterPack(db: Db): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // The row stays locked until this is done, so another process that starts now waits, and finds nothing to do.
    const { value: storedRules } = await trx
      .insertInto('totals')
      .values({ name: STORED, value: 0 })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: STORED }))
      .returning('value')
      .executeTakeFirstOrThrow();
    if (storedRules >= RULES_VERSION) return;
    await (storedRules === 0 ? add(trx) : update(trx));
    await trx.updateTable('totals').set({ value: RULES_VERSION }).where('name', '=', STORED).execute();
  });
}

async function load() {
  const { STARTER_PACK } = await import('@throughline/campaign/starter-pack');
  const levels = STARTER_PACK.levels.map(({ id, level: { file }, players = 1 }) => ({
    id: `${PACK_ID}-${id}`,
    stored: newVersion(file, fingerprintOf(file), players, null),
  }));
  return { ...STARTER_PACK, levels };
}

async function add(trx: Db): Promise<void> {
  const [{ name, description, levels }, now] = [await load(), Date.now()];
  const ids = levels.map(({ id }) => id);
  // No secret has this hash, so nobody can act as the pack's author.
  await trx
    .insertInto('profiles')
    .values({ ...AUTHOR, secretHash: randomBytes(32).toString('hex'), createdAt: now })
    .execute();
  // The last goes in first, so that a list of the newest begins with the easiest.
  for (const { id, stored } of levels.toReversed()) await addVersion(trx, { id, version: 1 }, AUTHOR, stored);
  await trx.updateTable('levels').set({ isFeatured: 1 }).where('id', 'in', ids).execute();
  await trx
    .insertInto('packs')
    .values({ id: PACK_ID, ownerId: AUTHOR.id, name, description, isFeatured: 1, createdAt: now, updatedAt: now })
    .execute();
  await fillPack(trx, PACK_ID, ids);
}

async function update(trx: Db): Promise<void> {
  for (const { id, stored } of (await load()).levels) {
    const newest = await trx
      .selectFrom('levelVersions')
      .select(['version', 'digest'])
      .where('levelId', '=', id)
      .orderBy('version', 'desc')
      .executeTakeFirst();
    if (newest && newest.digest !== stored.digest)
      await addVersion(trx, { id, version: newest.version + 1 }, AUTHOR, stored);
  }
}
