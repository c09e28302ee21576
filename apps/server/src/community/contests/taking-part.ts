// Entering a level and voting for one. Racers need nothing here: their posted runs count by themselves.

import { ApiError, CONTEST_LIMITS } from '@throughline/netcode/community';
import type { Db } from '../../database/tables.ts';
import type { Profile } from '../profiles.ts';
import { spendQuota } from '../quotas.ts';
import { findOwnLevel } from '../workshop/levels.ts';
import { lockContest, standingEntries, statusOf } from './contests.ts';

function whileOpen(db: Db, id: string, work: (trx: Db) => Promise<unknown>): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const contest = await lockContest(trx, id, { isAdmin: false });
    if (statusOf(contest) === 'upcoming') throw new ApiError(409, 'This contest has not opened yet.');
    if (statusOf(contest) === 'closed') throw new ApiError(409, 'This contest has closed, and its results are fixed.');
    if (contest.kind === 'race') throw new ApiError(409, 'This contest is a race, so it has no entries or votes.');
    await work(trx);
  });
}

/** Enters a level, or withdraws it and loses its votes. A profile has one entry. */
export function setEntered(db: Db, profile: Profile, contestId: string, levelId: string, isOn: boolean): Promise<void> {
  return whileOpen(db, contestId, async (trx) => {
    const level = await findOwnLevel(trx, levelId, profile);
    const own = await trx
      .selectFrom('contestEntries')
      .innerJoin('levels', 'levels.id', 'levelId')
      .select(['id', 'name', 'isDisqualified', 'isHidden', 'isUnpublished'])
      .where((eb) => eb.and({ contestId, ownerId: profile.id }))
      .execute();
    const remove = (id: string): Promise<unknown> =>
      trx
        .deleteFrom('contestEntries')
        .where((eb) => eb.and({ contestId, levelId: id }))
        .execute();
    if (own.some(({ id, isDisqualified }) => id === levelId && isDisqualified))
      throw new ApiError(403, 'The host has disqualified this level from the contest; you may enter another.');
    if (!isOn) return remove(levelId);
    if (level.isHidden || level.isUnpublished) throw new ApiError(409, 'Only a level that is public can be entered.');
    for (const other of own.filter(({ isDisqualified }) => !isDisqualified)) {
      if (other.id === levelId) return;
      if (!other.isHidden && !other.isUnpublished)
        throw new ApiError(409, `You have entered “${other.name}”; withdraw it to enter another.`);
      // Its maker can't see it among the entries, to withdraw it.
      await remove(other.id);
    }
    if ((await standingEntries(trx, contestId).select('levels.id').execute()).length >= CONTEST_LIMITS.entries)
      throw new ApiError(409, `This contest is full: it takes ${CONTEST_LIMITS.entries} entries.`);
    return trx.insertInto('contestEntries').values({ contestId, levelId, enteredAt: Date.now() }).execute();
  });
}

export function setVote(
  db: Db,
  { id: profileId, address }: { id: string; address: string },
  contestId: string,
  levelId: string,
  isOn: boolean,
): Promise<void> {
  const { votesPerProfile, votesPerAddress } = CONTEST_LIMITS;
  return whileOpen(db, contestId, async (trx) => {
    const votes = trx.deleteFrom('contestVotes').where((eb) => eb.and({ contestId, profileId }));
    if (!isOn) return votes.where('levelId', '=', levelId).execute();
    const entries = standingEntries(trx, contestId);
    const entry = await entries.select('ownerId').where('levels.id', '=', levelId).executeTakeFirst();
    if (!entry) throw new ApiError(404, 'That level is not in this contest; it may have been withdrawn.');
    if (entry.ownerId === profileId) throw new ApiError(403, 'You can’t vote for your own level.');
    const hasPlayed = await trx
      .selectFrom('levelMarks')
      .select('levelId')
      .where((eb) => eb.and({ levelId, profileId, hasPlayed: 1 }))
      .executeTakeFirst();
    if (!hasPlayed) throw new ApiError(409, 'Play a level before you vote for it.');
    // A vote for an entry that has dropped out is free to be cast again.
    await votes.where('levelId', 'not in', entries.select('levels.id')).execute();
    const cast = await trx
      .selectFrom('contestVotes')
      .select('levelId')
      .where((eb) => eb.and({ contestId, profileId }))
      .execute();
    if (cast.some((vote) => vote.levelId === levelId)) return;
    if (cast.length >= votesPerProfile)
      throw new ApiError(409, `You have used your ${votesPerProfile} votes; take one back first.`);
    const rule = `Your network may cast ${votesPerAddress} votes in a day`;
    await spendQuota(trx, { key: ['votes', address], perDay: votesPerAddress, rule });
    return trx.insertInto('contestVotes').values({ contestId, levelId, profileId }).execute();
  });
}
