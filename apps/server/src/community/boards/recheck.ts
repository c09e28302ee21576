// Simulates runs and proofs again once the rules or a chamber have changed. It takes one at a time, so new posts never
// wait long for the verifier, and it carries on after a restart, because each row records what it was last checked under.

import { setTimeout } from 'node:timers/promises';
import { chamberNamed } from '@throughline/campaign';
import { parseWorkshopLevelId } from '@throughline/netcode';
import { RULES_VERSION } from '@throughline/sim';
import type { Logger } from 'pino';
import type { Database } from '../../database/database.ts';
import { type Db, flagOf } from '../../database/tables.ts';
import { Refusal } from '../../verifier/results.ts';
import type { Verifier } from '../../verifier/verifier.ts';
import { levelOfKey } from './board.ts';
import { editionOf, isOutdated } from './edition.ts';

/** Milliseconds to wait when the verifier's queue is full. */
const BUSY_MS = 5000;

interface Services {
  readonly database: Database;
  readonly verifier: Pick<Verifier, 'recheck' | 'isSolvedBySolution'>;
  readonly log: Logger;
}

/** Throws `DatabaseAway` if the database goes. Running it twice at once, in any processes, only wastes work. */
export async function recheckAll(services: Services): Promise<void> {
  const tally = { held: 0, archived: 0 };
  const checkAll = async (checkNext: () => Promise<boolean | null>): Promise<void> => {
    for (let holds = await checkNext(); holds !== null; holds = await checkNext()) tally[holds ? 'held' : 'archived']++;
  };
  for (let edition = await editionAfter(services, ''); edition; edition = await editionAfter(services, edition)) {
    const outdated = edition;
    if (isOutdated(outdated)) await checkAll(() => recheckRun(services, outdated));
  }
  await checkAll(() => recheckProof(services));
  if (tally.held + tally.archived > 0) services.log.info(tally, 'Simulated runs and proofs again');
}

/** Steps through the index, where `distinct` would read every run. */
async function editionAfter({ database }: Services, after: string): Promise<string | undefined> {
  const row = await database.use((db) =>
    db.selectFrom('runs').select('edition').where('edition', '>', after).orderBy('edition').limit(1).executeTakeFirst(),
  );
  return row?.edition;
}

/** Checks one run of an edition. Gives whether it holds, or null if none is left. An archived run may come back. */
async function recheckRun(services: Services, edition: string): Promise<boolean | null> {
  const { database, verifier } = services;
  const run = await database.use((db) =>
    db.selectFrom('runs').select(['seq', 'board', 'replay']).where('edition', '=', edition).limit(1).executeTakeFirst(),
  );
  if (!run) return null;
  const level = levelOfKey(run.board);
  const text = await database.use((db) => textOf(db, level));
  const solve = text === undefined ? null : await simulate(services, () => verifier.recheck(text, run.replay));
  const result = solve && { ticks: solve.ticks, portals: solve.portals, replay: solve.replay };
  await database.use((db) =>
    db
      .updateTable('runs')
      .set({ ...result, edition: editionOf(level), isArchived: flagOf(solve === null) })
      .where((eb) => eb.and({ seq: run.seq, edition }))
      .execute(),
  );
  return solve !== null;
}

/** The same for one version's proof. The starter pack's levels have a recorded solution in its place. */
async function recheckProof(services: Services): Promise<boolean | null> {
  const { database, verifier } = services;
  const found = await database.use((db) =>
    db
      .selectFrom('levelVersions')
      .select(['levelId', 'version', 'file', 'proof'])
      .where('rulesVersion', '<', RULES_VERSION)
      .limit(1)
      .executeTakeFirst(),
  );
  if (!found) return null;
  const { levelId, version, file, proof } = found;
  const solve = proof && (await simulate(services, () => verifier.recheck(file, proof)));
  const holds = Boolean(proof ? solve : await simulate(services, () => verifier.isSolvedBySolution(file)));
  await database.use((db) =>
    db
      .updateTable('levelVersions')
      .set({ rulesVersion: RULES_VERSION, isProofValid: flagOf(holds) })
      .set(solve ? { proofTicks: solve.ticks, proofPortals: solve.portals } : {})
      .where((eb) => eb.and({ levelId, version }))
      .execute(),
  );
  return holds;
}

/** Undefined for a chamber that the game no longer has. */
async function textOf(db: Db, level: string): Promise<string | undefined> {
  const [chamber, published] = [chamberNamed(level), parseWorkshopLevelId(level)];
  if (published === null) return chamber && JSON.stringify(chamber.level.file);
  const where = { levelId: published.id, version: published.version };
  return (
    await db
      .selectFrom('levelVersions')
      .select('file')
      .where((eb) => eb.and(where))
      .executeTakeFirst()
  )?.file;
}

/** Waits for the verifier to have room. Gives null if it refuses the job. */
async function simulate<Result>({ database }: Services, job: () => Promise<Result>): Promise<Result | null> {
  for (;;) {
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.cause !== 'busy') return null;
      await setTimeout(BUSY_MS, undefined, { ref: false });
      // This throws once the server has stopped.
      await database.use(async () => {});
    }
  }
}
