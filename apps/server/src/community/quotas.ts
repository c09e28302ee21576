// Limits by the day. They are counted in the database, so that they hold across restarts and a cluster's processes.

import { ApiError } from '@throughline/netcode/community';
import type { Db } from '../database/tables.ts';
import { sha256 } from './ids.ts';

const DAY_MS = 86_400_000;

interface Quota {
  /** What is counted, and for whom, such as `['profiles', address]`. */
  readonly key: readonly [what: string, who: string];
  readonly perDay: number;
  /** The start of the refusal, such as "Your network may make 200 profiles in a day". */
  readonly rule: string;
}

/** Throws an `ApiError` if `amount` is more than is left. Call it in a transaction, so that refused work costs nothing. */
export async function spendQuota(trx: Db, { key, perDay, rule }: Quota, amount = 1): Promise<void> {
  const day = Math.floor(Date.now() / DAY_MS);
  await trx.deleteFrom('quotas').where('day', '<', day).execute();
  const { used } = await trx
    .insertInto('quotas')
    .values({ day, key: sha256(key.join(' ')), used: amount })
    .onConflict((conflict) =>
      conflict.columns(['day', 'key']).doUpdateSet((eb) => ({ used: eb('quotas.used', '+', amount) })),
    )
    .returning('used')
    .executeTakeFirstOrThrow();
  if (used > perDay) throw new ApiError(429, `${rule}; try again after midnight UTC.`, 'quota');
}
