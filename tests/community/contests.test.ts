import {
  ADMIN_API,
  CONTEST_ADMIN_API,
  CONTEST_API,
  PROFILE_DATA_API,
  WORKSHOP_API,
} from '@throughline/netcode/community';
import { loadLevel } from '@throughline/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { addVersion, newVersion } from '../../apps/server/src/community/workshop/versions.ts';
import { CORRIDOR } from '../../packages/replay/src/testing/corridor.ts';
import { named, stockLevel, stockRun } from '../support/boards.ts';
import { onEachDatabase, refused } from '../support/community.ts';
import { adminOf, HOUR_MS, inHours, playAndVote } from '../support/moderation.ts';

const { enter, vote } = CONTEST_API;

const skipHours = (hours) => vi.setSystemTime(Date.now() + hours * HOUR_MS);

afterEach(() => vi.useRealTimers());

onEachDatabase((community) => {
  const read = (id, reader = community.person()) => reader.call(CONTEST_API.read, { id });
  const standings = async (id) => (await read(id)).entries.map(({ rank, votes, level }) => [rank, votes, level.id]);
  const addVersionTo = ({ id, owner }, version) =>
    community.database.transaction((trx) =>
      addVersion(trx, { id, version }, owner, newVersion(loadLevel(CORRIDOR).file, '', 1, null)),
    );
  async function entered(id) {
    const level = await stockLevel(community);
    await level.owner.call(enter, { id, level: level.id, isEntered: true });
    return level;
  }

  test('a contest keeps its brief until it opens, takes entries and votes, and is fixed once it closes', async () => {
    const admin = await adminOf(community);
    const id = await admin.contest({ opensAt: inHours(1), closesAt: inHours(3) });
    expect(await read(id)).toMatchObject({ status: 'upcoming', brief: '' });
    expect(await read(id, admin)).toMatchObject({ brief: 'One cube.' });
    await expect(entered(id)).rejects.toMatchObject(refused(409, /not opened yet/));

    skipHours(2);
    const [a, b, c] = [await entered(id), await entered(id), await entered(id)];
    const [ada, bo] = [await named(community, 'Ada'), await named(community, 'Bo')];
    for (const [voter, level] of [
      [ada, c],
      [bo, c],
      [ada, b],
      [bo, a],
    ])
      await playAndVote(voter, id, level.id);
    await addVersionTo(c, 2);
    expect((await read(id, ada)).entries.filter(({ hasVote }) => hasVote)).toHaveLength(2);

    skipHours(2);
    await addVersionTo(c, 3);
    const [first, ...tied] = await standings(id);
    expect([first, ...tied.toSorted()]).toEqual([
      [1, 2, c.id],
      ...[
        [2, 1, a.id],
        [2, 1, b.id],
      ].sort(),
    ]);
    expect(await read(id)).toMatchObject({
      status: 'closed',
      winners: ['Maker'],
      entries: { 0: { level: { version: 2 } } },
    });
    const closed = refused(409, /has closed/);
    await expect(entered(id)).rejects.toMatchObject(closed);
    await expect(ada.call(vote, { id, level: c.id, hasVote: false })).rejects.toMatchObject(closed);
    await expect(c.owner.call(enter, { id, level: c.id, isEntered: false })).rejects.toMatchObject(closed);
    await expect(admin.call(CONTEST_ADMIN_API.edit, { id, closesAt: inHours(5) })).rejects.toMatchObject(closed);
    await ada.call(PROFILE_DATA_API.remove, { id: ada.id });
    await admin.set('ban', bo.id);
    expect(await standings(id)).toEqual([first, ...tied]);

    await admin.set('disqualify', `${id}/${c.id}`);
    expect(await standings(id)).toEqual(tied);
    await admin.call(CONTEST_ADMIN_API.recount, { id });
    expect((await standings(id)).map(([rank, votes]) => [rank, votes])).toEqual([
      [1, 0],
      [1, 0],
    ]);
    await admin.undo((await admin.call(ADMIN_API.log)).entries[0]);
    expect(await standings(id)).toEqual(tied);
  });

  test('a maker has one entry of their own, and a player three votes for others’ that they have played', async () => {
    const admin = await adminOf(community);
    const id = await admin.contest();
    const [a, ...others] = [await entered(id), ...(await Promise.all([1, 2, 3, 4].map(() => entered(id))))];
    for (const isEntered of [true, false]) {
      const theft = a.owner.call(enter, { id, level: others[0].id, isEntered });
      await expect(theft).rejects.toMatchObject(refused(403, /Only the profile that published/));
    }
    const second = { id: 'second', owner: a.owner };
    await addVersionTo(second, 1);
    const enterAsA = (level) => a.owner.call(enter, { id, level: level.id, isEntered: true });
    await expect(enterAsA(second)).rejects.toMatchObject(refused(409, /withdraw it/));
    await expect(playAndVote(a.owner, id, a.id)).rejects.toMatchObject(refused(403, /your own/));
    const unplayed = a.owner.call(vote, { id, level: others[0].id, hasVote: true });
    await expect(unplayed).rejects.toMatchObject(refused(409, /Play a level before/));
    const votes = await Promise.allSettled(others.map((level) => playAndVote(a.owner, id, level.id)));
    expect(votes.flatMap(({ reason }) => reason ?? [])).toMatchObject([refused(409, /your 3 votes/)]);

    await admin.set('disqualify', `${id}/${a.id}`);
    await expect(enterAsA(a)).rejects.toMatchObject(refused(403, /disqualified/));
    await enterAsA(second);
    await a.owner.call(WORKSHOP_API.setPublished, { id: second.id, isPublished: false });
    expect(await standings(id)).toHaveLength(4);
  });

  test('a race counts only the runs in its window, on the version that was named', async () => {
    const [admin, level] = [await adminOf(community), await stockLevel(community)];
    const id = await admin.contest({ levels: [`/level/${level.id}`, 'top-shelf'] });
    const [opens, closes] = await read(id).then(({ opensAt, closesAt }) => [opensAt, closesAt].map(Date.parse));
    const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => named(community, name)));
    await addVersionTo(level, 2);
    await admin.call(CONTEST_ADMIN_API.edit, { id, levels: [level.id, 'top-shelf'], name: 'Renamed' });
    await stockRun(community, level.level, [cy], { ticks: 10, playedAt: opens - 1 });
    await stockRun(community, level.level, [cy], { ticks: 11, playedAt: closes });
    await stockRun(community, `workshop:${level.id}:2`, [cy], { ticks: 12 });
    const best = await stockRun(community, level.level, [ada], { ticks: 100, playedAt: opens });
    await stockRun(community, level.level, [bo], { ticks: 200 });
    await stockRun(community, 'top-shelf', [bo, cy], { ticks: 300 });
    const results = async () => {
      const { courses, leaders } = await read(id);
      const rows = courses.map(({ runs }) => runs.map(({ rank, names }) => `${rank} ${names}`));
      return [...rows, leaders.map(({ rank, name, points }) => `${rank} ${name} ${points}`)];
    };
    const fixed = [['1 Ada', '2 Bo'], ['1 Bo,Cy'], ['1 Bo 19', '2 Ada 10', '2 Cy 10']];
    expect(await results()).toEqual(fixed);
    await expect(level.owner.call(enter, { id, level: level.id, isEntered: true })).rejects.toMatchObject(
      refused(409, /is a race/),
    );

    skipHours(2);
    expect(await results()).toEqual(fixed);
    await stockRun(community, level.level, [cy], { ticks: 13, playedAt: closes - 1, postedAt: closes });
    await admin.set('strikeRun', best);
    expect(await results()).toEqual([['2 Bo'], ...fixed.slice(1)]);
    await admin.call(CONTEST_ADMIN_API.recount, { id });
    expect(await results()).toEqual([['1 Bo'], ['1 Bo,Cy'], ['1 Bo 20', '2 Cy 10']]);
  });

  test('a maker can’t keep a lead in a race by unpublishing the level', async () => {
    const [admin, { id: levelId, level, owner }] = [await adminOf(community), await stockLevel(community)];
    const id = await admin.contest({ levels: [levelId] });
    await stockRun(community, level, [owner], { ticks: 100 });
    const publish = (isPublished) => owner.call(WORKSHOP_API.setPublished, { id: levelId, isPublished });
    await publish(false);
    expect(await read(id)).toMatchObject({ levelCount: 0, courses: [], leaders: [] });
    await publish(true);
    expect(await read(id)).toMatchObject({ levelCount: 1, leaders: [{ name: 'Maker', points: 10 }] });
  });

  test('times need their offset, and mean the same moment in any zone', async () => {
    const admin = await adminOf(community);
    const [opensAt, closesAt] = ['2090-05-17T20:00+02:00', '2090-05-24T11:00:00-07:00'];
    const id = await admin.contest({ name: 'Twice', opensAt, closesAt });
    expect(await admin.contest({ name: 'Twice', opensAt, closesAt })).toBe(id);
    expect(await read(id)).toMatchObject({ opensAt: '2090-05-17T18:00:00.000Z', closesAt: '2090-05-24T18:00:00.000Z' });
    for (const [fields, status, cause] of [
      [{ opensAt: '2090-05-17T20:00' }, 400, /with its offset/],
      [{ opensAt: '2090-02-30T20:00Z' }, 400, /with its offset/],
      [{ opensAt: '9999-12-31T00:00Z', closesAt: '9999-12-31T23:00-05:00' }, 400, /with its offset/],
      [{ opensAt: inHours(2) }, 422, /close after it opens/],
      [{ opensAt: inHours(-3), closesAt: inHours(-2) }, 422, /has passed/],
      [{ closesAt }, 422, /366 days/],
      [{ levels: ['nowhere'] }, 422, /no chamber or public level "nowhere"/],
      [{ name: ' ' }, 400, /needs a name/],
    ])
      await expect(admin.contest(fields)).rejects.toMatchObject(refused(status, cause));
  });

  test('setting, editing and closing a contest are each undone', async () => {
    const admin = await adminOf(community);
    const latest = async () => (await admin.call(ADMIN_API.log)).entries[0];
    const id = await admin.contest();
    const [created, before] = [await latest(), { ...(await read(id)), now: expect.any(String) }];
    for (const [route, fields, after] of [
      [CONTEST_ADMIN_API.edit, { brief: 'Two cubes.', closesAt: inHours(9) }, { brief: 'Two cubes.' }],
      [CONTEST_ADMIN_API.close, {}, { status: 'closed' }],
    ]) {
      await admin.call(route, { id, ...fields });
      expect(await read(id)).toMatchObject(after);
      await admin.undo(await latest());
      expect(await read(id)).toEqual(before);
    }
    await admin.undo(created);
    await expect(read(id)).rejects.toMatchObject(refused(404, /cancelled/));
    const listed = async (route) => (await admin.call(route)).contests.find((contest) => contest.id === id)?.status;
    expect([await listed(CONTEST_API.list), await listed(CONTEST_ADMIN_API.list)]).toEqual([undefined, 'cancelled']);
  });
});
