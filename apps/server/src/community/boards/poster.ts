import { parseWorkshopLevelId } from '@throughline/netcode';
import { ApiError, BOARD_LIMITS } from '@throughline/netcode/community';
import type { Logger } from 'pino';
import type { Database } from '../../database/database.ts';
import { DatabaseAway } from '../../database/errors.ts';
import type { Db } from '../../database/tables.ts';
import { type HostedRun, Refusal, type VerifiedSolve } from '../../verifier/results.ts';
import type { Verifier } from '../../verifier/verifier.ts';
import { ensureProfile, lockProfile, type Profile, renameProfile } from '../profiles.ts';
import { spendQuota } from '../quotas.ts';
import { findLevel } from '../workshop/levels.ts';
import { addRun, idOfRun, type NewRun } from './runs.ts';

/** One player's yes. */
export interface Consent {
  /** Of their profile. */
  readonly secret: string;
  /** Already tidied. Empty leaves the profile's name as it is. */
  readonly name: string;
  readonly address: string;
}

/** A solve in a room, to which every player has said yes. */
export interface Post {
  /** The level's id in the room. */
  readonly level: string;
  readonly playedAt: number;
  /** By the seat of each robot. Someone who steered two has the same consent for both. */
  readonly consents: ReadonlyMap<number, Consent>;
  /** Gives the verified run. */
  solve(): Promise<VerifiedSolve>;
}

/** The run's id, or a sentence for its players that says why it was not posted. */
export type PostResult = { readonly id: string } | { readonly failure: string };

interface Services {
  readonly database: Database;
  readonly verifier: Pick<Verifier, 'clipRun'>;
  readonly settings: { readonly boardsMb: number };
  readonly log: Logger;
}

/** Puts the runs that this process's rooms have hosted on the boards. Nothing else can add one. */
export class RunPoster {
  constructor(private readonly services: Services) {}

  get isOn(): boolean {
    return this.services.database.isOn;
  }

  /** Simulates a run again from the level's start, and makes a replay of it alone. Rejects with what `post` can word. */
  async verify(run: HostedRun): Promise<VerifiedSolve> {
    const solve = await this.services.verifier.clipRun(run);
    if (solve === null) throw new ApiError(422, 'The server could not play this run again from its start.');
    return solve;
  }

  /** Never rejects. */
  async post(post: Post): Promise<PostResult> {
    const { database, log } = this.services;
    try {
      const profiles = await database.use((db) => profilesOf(db, post));
      const { ticks, portals, replay } = await post.solve();
      const players = [...post.consents].map(([seat, consent]) => ({
        seat,
        profileId: (profiles.get(consent) as Profile).id,
      }));
      const run = { level: post.level, playedAt: post.playedAt, postedAt: Date.now(), players, ticks, portals, replay };
      await database.transaction((trx) => this.store(trx, run, profiles));
      return { id: idOfRun(run) };
    } catch (err) {
      if (err instanceof ApiError || err instanceof Refusal || err instanceof DatabaseAway)
        return { failure: err.message };
      log.error({ err }, 'Could not post a run');
      return { failure: 'The server hit a fault of its own; its log has the details.' };
    }
  }

  private async store(trx: Db, run: NewRun, profiles: ReadonlyMap<Consent, Profile>): Promise<void> {
    const ids = [...new Set(run.players.map(({ profileId }) => profileId))].sort();
    for (const id of ids) await lockProfile(trx, id);
    // A ban may have come while the run was being simulated.
    await refuseBanned(trx, ids);
    const published = parseWorkshopLevelId(run.level);
    if (published) await findLevel(trx, published.id);
    if (!(await addRun(trx, run))) return;
    await this.spend(trx, run, ids, [...new Set([...profiles.keys()].map(({ address }) => address))].sort());
    for (const [{ name }, profile] of profiles)
      if (name && name !== profile.name) await renameProfile(trx, profile.id, name);
  }

  private async spend(
    trx: Db,
    run: NewRun,
    profileIds: readonly string[],
    addresses: readonly string[],
  ): Promise<void> {
    const { runsPerProfile, runsPerAddress, bytesPerAddress } = BOARD_LIMITS;
    const { value } = await trx
      .selectFrom('totals')
      .select('value')
      .where('name', '=', 'runBytes')
      .executeTakeFirstOrThrow();
    if (value > 1e6 * this.services.settings.boardsMb)
      throw new ApiError(507, 'This server has no room for more runs; tell its host.');
    for (const id of profileIds) {
      await spendQuota(trx, {
        key: ['runs', id],
        perDay: runsPerProfile,
        rule: `A player may post ${runsPerProfile} runs in a day`,
      });
    }
    for (const address of addresses) {
      const rule = `A network may post ${runsPerAddress} runs, or ${bytesPerAddress / 1e6} MB of them, in a day`;
      await spendQuota(trx, { key: ['runs from', address], perDay: runsPerAddress, rule });
      await spendQuota(trx, { key: ['run bytes from', address], perDay: bytesPerAddress, rule }, run.replay.length);
    }
  }
}

async function profilesOf(db: Db, { consents }: Post): Promise<Map<Consent, Profile>> {
  const profiles = new Map<Consent, Profile>();
  for (const consent of new Set(consents.values()))
    profiles.set(consent, await ensureProfile(db, consent.secret, consent.address));
  await refuseBanned(
    db,
    [...profiles.values()].map(({ id }) => id),
  );
  return profiles;
}

async function refuseBanned(db: Db, ids: readonly string[]): Promise<void> {
  const banned = await db
    .selectFrom('profiles')
    .select('id')
    .where('id', 'in', ids)
    .where('isBanned', '=', 1)
    .execute();
  if (banned.length > 0) throw new ApiError(403, 'The server’s host has banned a profile in this run.');
}
