import { ApiError, type Publication, WORKSHOP_LIMITS } from '@throughline/netcode/community';
import type { Db } from '../../database/tables.ts';
import { Refusal } from '../../verifier/results.ts';
import type { Verifier } from '../../verifier/verifier.ts';
import { newId } from '../ids.ts';
import { lockProfile, type Profile, renameProfile } from '../profiles.ts';
import { spendQuota } from '../quotas.ts';
import { findOwnLevel } from './levels.ts';
import { addVersion, type NewVersion, newVersion } from './versions.ts';

interface Published {
  readonly id: string;
  readonly version: number;
  readonly isNew: boolean;
}

const LIMITS = WORKSHOP_LIMITS;

const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;

/** Checks a level and its proof, and then publishes all of it or none. It refuses with an `ApiError`. */
export class Publisher {
  /** The proofs that are being checked, by address. */
  private readonly checks = new Map<string, number>();

  constructor(
    private readonly verifier: Pick<Verifier, 'checkLevel'>,
    /** The most that the whole workshop may hold. */
    private readonly maxBytes: number,
  ) {}

  async publish(db: Db, caller: Profile, address: string, post: Publication): Promise<Published> {
    if (post.id !== undefined) await findOwnLevel(db, post.id, caller);
    const checked = await this.check(post, address);
    return db.transaction().execute(async (trx) => {
      // From here on, the same post to another process waits, and then finds this one.
      await lockProfile(trx, caller.id);
      const profile = post.author ? await renameProfile(trx, caller.id, post.author) : caller;
      const same = await findSame(trx, profile, post, checked);
      const target = post.id ?? same?.id;
      const level = target === undefined ? undefined : await findOwnLevel(trx, target, profile);
      if (level?.isHidden) throw new ApiError(403, 'The host has hidden this level, so it can’t be published again.');
      if (level?.isUnpublished)
        await trx.updateTable('levels').set({ isUnpublished: 0 }).where('id', '=', level.id).execute();
      if (same) return { ...same, isNew: false };

      const [id, version] = [level?.id ?? newId(), (level?.version ?? 0) + 1];
      await checkLimits(trx, profile, address, version, checked.bytes);
      await addVersion(trx, { id, version, ...(await creditFor(trx, post)) }, profile, checked);
      const total = await trx
        .selectFrom('totals')
        .select('value')
        .where('name', '=', 'workshopBytes')
        .executeTakeFirstOrThrow();
      if (total.value > this.maxBytes)
        throw new ApiError(507, 'This server’s workshop is full; tell its host.', 'full');
      return { id, version, isNew: true };
    });
  }

  private async check({ level, proof: base64 }: Publication, address: string): Promise<NewVersion> {
    const replay = base64 === undefined ? null : Buffer.from(base64, 'base64');
    if (Buffer.byteLength(level) > LIMITS.levelBytes) {
      throw new ApiError(413, `A level in the workshop may take ${megabytes(LIMITS.levelBytes)} at most.`, 'level');
    }
    if (replay && replay.length > LIMITS.proofBytes) {
      throw new ApiError(413, `The proof is too long: it may take ${megabytes(LIMITS.proofBytes)} at most.`, 'tooLong');
    }
    const running = this.checks.get(address) ?? 0;
    if (running >= LIMITS.checksPerAddress) {
      throw new ApiError(
        429,
        `Your network already has ${running} proofs being checked; try again in a moment.`,
        'rate',
      );
    }
    this.checks.set(address, running + 1);
    try {
      const { file, fingerprint, proof } = await this.verifier.checkLevel(level, replay);
      return newVersion(file, fingerprint, proof?.seats.length ?? 1, proof);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = error.cause === 'level' ? `This level cannot be published: ${error.message}` : error.message;
      throw new ApiError(error.cause === 'busy' ? 503 : 422, message, error.cause);
    } finally {
      const left = (this.checks.get(address) ?? 1) - 1;
      if (left > 0) this.checks.set(address, left);
      else this.checks.delete(address);
    }
  }
}

/** The profile's level whose newest version is this very file. */
function findSame(
  trx: Db,
  profile: Profile,
  { id }: Publication,
  { digest }: NewVersion,
): Promise<Omit<Published, 'isNew'> | undefined> {
  return trx
    .selectFrom('levels')
    .innerJoin('levelVersions', (join) =>
      join.onRef('levelId', '=', 'id').onRef('levelVersions.version', '=', 'levels.version'),
    )
    .select(['id', 'levels.version'])
    .where((eb) => eb.and({ ownerId: profile.id, digest, ...(id !== undefined && { id }) }))
    .executeTakeFirst();
}

/** An original that has been deleted since it was copied is no reason to refuse the copy. */
async function creditFor(trx: Db, { basedOn }: Publication): Promise<{ basedOnId?: string; credit?: string }> {
  if (basedOn === undefined) return {};
  const original = await trx
    .selectFrom('levels')
    .select(['name', 'isHidden'])
    .where('id', '=', basedOn)
    .executeTakeFirst();
  return original && !original.isHidden ? { basedOnId: basedOn, credit: original.name } : {};
}

async function checkLimits(trx: Db, profile: Profile, address: string, version: number, bytes: number): Promise<void> {
  const refuse = (text: string): ApiError => new ApiError(409, text, 'quota');
  const held = await trx
    .selectFrom('levels')
    .innerJoin('levelVersions', 'levelId', 'id')
    .select(({ fn }) => [fn.count<number>('id').distinct().as('levels'), fn.sum<number | null>('bytes').as('bytes')])
    .where('ownerId', '=', profile.id)
    .executeTakeFirstOrThrow();
  if (version > LIMITS.versionsPerLevel) {
    throw refuse(`A level may have ${LIMITS.versionsPerLevel} versions; publish this as a new level.`);
  }
  if (version === 1 && held.levels >= LIMITS.levelsPerProfile) {
    throw refuse(`A profile may have ${LIMITS.levelsPerProfile} levels; delete one of yours first.`);
  }
  if ((held.bytes ?? 0) + bytes > LIMITS.bytesPerProfile) {
    throw refuse(
      `A profile’s levels and proofs may take ${megabytes(LIMITS.bytesPerProfile)}; delete one of yours first.`,
    );
  }
  const { postsPerProfile, postsPerAddress, bytesPerAddress } = LIMITS;
  await spendQuota(trx, {
    key: ['posts', profile.id],
    perDay: postsPerProfile,
    rule: `You may publish ${postsPerProfile} times in a day`,
  });
  await spendQuota(trx, {
    key: ['posts', address],
    perDay: postsPerAddress,
    rule: `Your network may publish ${postsPerAddress} times in a day`,
  });
  const rule = `Your network may publish ${megabytes(bytesPerAddress)} in a day`;
  await spendQuota(trx, { key: ['bytes', address], perDay: bytesPerAddress, rule }, bytes);
}
