import {
  ADMIN_API,
  BOARD_API,
  CONTEST_ADMIN_API,
  MODERATION_LIMITS,
  PACK_API,
  PROFILE_API,
  REPORT_API,
  WORKSHOP_API,
} from '@throughline/netcode/community';
import { expect, test } from 'vitest';
import { closedCodes } from '../../apps/server/src/community/moderation/closed-rooms.ts';
import { spendQuota } from '../../apps/server/src/community/quotas.ts';
import { named, stockLevel, stockRun } from '../support/boards.ts';
import { onEachDatabase, ROOM_CODE, refused } from '../support/community.ts';
import { adminOf, asHost, inHours } from '../support/moderation.ts';

const NASTY = `<img src=x>'; drop table reports; --%_`;

onEachDatabase((community) => {
  /** A maker with a level, a pack and a run, and what a stranger sees of them. */
  async function maker() {
    const { id: level, owner, level: board } = await stockLevel(community);
    const { id: pack } = await owner.call(PACK_API.create, {
      name: 'Mine',
      levels: [(await stockLevel(community)).id],
    });
    const other = await stockLevel(community);
    const run = await stockRun(community, other.level, [owner], { ticks: 100 });
    const { call } = community.person();
    const isThere = (asked) => asked.then(Boolean, ({ status }) => status !== 404);
    const seen = async () => ({
      level: await isThere(call(WORKSHOP_API.read, { id: level })),
      pack: await isThere(call(PACK_API.read, { id: pack })),
      runs: (await call(BOARD_API.read, { id: other.id })).runs.map(({ names }) => names[0]),
    });
    return { ...owner, level, board, pack, run, seen };
  }
  const ALL_SEEN = { level: true, pack: true, runs: ['Maker'] };
  const reportsOf = async (admin, id, status = 'open') =>
    (await admin.call(ADMIN_API.reports, { status })).reported.find(({ subject }) => subject.id === id);

  test('only a profile that the command line has made an admin reaches an admin route', async () => {
    const [player, former] = [await named(community, 'Player'), await adminOf(community)];
    await asHost(community, 'grant', former.id, false);
    const input = {
      ...{ action: 'hideName', target: player.id, isOn: true, number: 1, id: 'x' },
      ...{ name: 'x', brief: '', levels: [], by: 'time', opensAt: inHours(0), closesAt: inHours(1) },
    };
    for (const route of [...Object.values(ADMIN_API), ...Object.values(CONTEST_ADMIN_API)]) {
      for (const caller of [player, former, community.person()])
        await expect(caller.call(route, input)).rejects.toMatchObject(refused(403, /Only an admin/));
      await expect(community.person({ secret: null }).call(route, input)).rejects.toMatchObject({ status: 401 });
    }
    const admin = await adminOf(community);
    await expect(admin.set('grant', player.id)).rejects.toMatchObject(refused(403, /throughline admin/));
    const { entries } = await admin.call(ADMIN_API.log);
    const revoked = entries.find(({ target }) => target === former.id);
    await expect(admin.undo(revoked)).rejects.toMatchObject(refused(403, /throughline admin/));
    await expect(admin.set('ban', admin.id)).rejects.toMatchObject(refused(409, /can’t be banned/));
  });

  test('each change is seen by players, logged once, and undone', async () => {
    const [admin, ada] = [await adminOf(community), await maker()];
    const read = (route, id) => community.person().call(route, { id });
    const isBanned = async () => (await ada.call(PROFILE_API.read)).profile.isBanned;
    for (const [action, target, look, before, after] of [
      ['hideLevel', ada.level, ada.seen, ALL_SEEN, { ...ALL_SEEN, level: false }],
      ['hidePack', ada.pack, ada.seen, ALL_SEEN, { ...ALL_SEEN, pack: false }],
      ['hideName', ada.id, ada.seen, ALL_SEEN, { ...ALL_SEEN, runs: ['A player'] }],
      ['strikeRun', ada.run, ada.seen, ALL_SEEN, { ...ALL_SEEN, runs: [] }],
      ['featureLevel', ada.level, async () => (await read(WORKSHOP_API.read, ada.level)).isFeatured, false, true],
      ['featurePack', ada.pack, async () => (await read(PACK_API.read, ada.pack)).isFeatured, false, true],
      ['ban', ada.id, isBanned, false, true],
      ['closeRoom', 'CCCCCC', async () => [...(await community.database.use(closedCodes))], [], ['CCCCCC']],
    ]) {
      const entries = await Promise.all([1, 2].map(() => admin.set(action, target, true, { note: NASTY })));
      const [entry, ...repeated] = entries.filter(Boolean);
      expect([entry, repeated]).toMatchObject([{ action, target, note: NASTY, by: { id: admin.id } }, []]);
      expect(await look()).toEqual(after);
      await admin.undo(entry);
      expect(await look()).toEqual(before);
      await expect(admin.undo(entry)).rejects.toMatchObject(refused(409, /has changed since/));
      expect((await admin.call(ADMIN_API.log)).entries.slice(0, 2)).toMatchObject([
        { action, isOn: false, canUndo: true },
        { action, isOn: true, canUndo: false },
      ]);
      await expect(admin.set(action, 'nothing')).rejects.toMatchObject(refused(404, /There is no .* "nothing"/));
    }
    expect(community.logged).toContainEqual(expect.objectContaining({ action: 'ban', target: ada.id }));
    expect(JSON.stringify(community.logged)).not.toContain('drop table');
  });

  test('a hidden name leaves the search, and a rename does not bring it back', async () => {
    const [admin, ada] = [await adminOf(community), await maker()];
    const authors = async (q) => (await ada.call(WORKSHOP_API.list, { q })).levels.map(({ author }) => author);
    await ada.call(PROFILE_API.rename, { name: 'Rudeword' });
    expect(await authors('rudeword')).toEqual(['Rudeword']);
    await admin.set('hideName', ada.id);
    expect(await authors('rudeword')).toEqual([]);
    await ada.call(PROFILE_API.rename, { name: 'Ruderword' });
    expect(await authors('ruderword')).toEqual([]);
  });

  test('lifting a ban puts back what it took down, and nothing that was hidden for itself', async () => {
    const [admin, ada] = [await adminOf(community), await maker()];
    await admin.set('hidePack', ada.pack);
    expect(await admin.set('ban', ada.id, true, { takeDown: true })).toMatchObject({ alsoChanged: 3 });
    expect(await ada.seen()).toEqual({ level: false, pack: false, runs: [] });
    const lifted = await admin.set('ban', ada.id, false);
    expect(await ada.seen()).toEqual({ ...ALL_SEEN, pack: false });
    await admin.undo(lifted);
    expect(await ada.seen()).toEqual({ level: false, pack: false, runs: [] });
  });

  test('a thing is reported once by each person, and acting on it closes its reports', async () => {
    const [admin, ada, bo, cy] = [await adminOf(community), await maker(), community.person(), community.person()];
    for (const [kind, id, action] of [
      ['level', ada.level, 'hideLevel'],
      ['pack', ada.pack, 'hidePack'],
      ['name', ada.id, 'hideName'],
      ['run', ada.run, 'strikeRun'],
      ['room', ROOM_CODE, 'closeRoom'],
    ]) {
      const [report, twice] = [{ kind, id, reason: 'spam', note: NASTY }, community.person()];
      const answers = await Promise.all([twice, twice, bo].map((one) => one.call(REPORT_API.send, report)));
      expect(answers.filter(({ isNew }) => isNew)).toHaveLength(2);
      expect(await reportsOf(admin, id)).toMatchObject({ count: 2, reports: [{ note: NASTY }, { note: NASTY }] });
      for (const close of [() => admin.set(action, id), () => admin.set('dismiss', `${kind}/${id}`)]) {
        const entry = await close();
        expect([await reportsOf(admin, id), (await reportsOf(admin, id, 'closed')).count]).toEqual([undefined, 2]);
        await admin.undo(entry);
        expect((await reportsOf(admin, id)).count).toBe(2);
      }
      await expect(cy.call(REPORT_API.send, { ...report, id: 'DDDDDD' })).rejects.toMatchObject(
        refused(404, /no such/),
      );
    }
    await ada.call(PROFILE_API.rename, { name: 'Innocent' });
    expect(await reportsOf(admin, ada.id)).toMatchObject({
      subject: { title: 'Innocent' },
      reports: { 0: { title: 'Maker' } },
    });
    await admin.set('ban', (await bo.call(PROFILE_API.read)).profile.id);
    expect((await reportsOf(admin, ada.level)).count).toBe(1);
  });

  test('reports are limited by the day, and a refused one is not kept', async () => {
    const [admin, ada, bo] = [await adminOf(community), await maker(), await named(community, 'Bo')];
    const perDay = MODERATION_LIMITS.reportsPerProfile;
    await community.database.transaction((trx) => spendQuota(trx, { key: ['reports', bo.id], perDay }, perDay));
    const report = { kind: 'level', id: ada.level, reason: 'spam' };
    await expect(bo.call(REPORT_API.send, report)).rejects.toMatchObject(refused(429, /20 reports in a day/));
    expect(await reportsOf(admin, ada.level)).toBeUndefined();
  });

  test('things are found by link, name, maker and state, and a search stays text', async () => {
    const [admin, ada] = [await adminOf(community), await maker()];
    const found = async (q, only) => (await admin.call(ADMIN_API.find, { q, only })).subjects.map(({ id }) => id);
    await ada.call(PROFILE_API.rename, { name: '100% Zed' });
    expect(await found(`https://example.org/play/level/${ada.level}?version=1`)).toEqual([ada.level]);
    expect(await found(ada.id)).toEqual([ada.id, ada.level, ada.pack, ada.run]);
    expect([await found('%'), await found('zED'), await found(NASTY)]).toEqual([[ada.id], [ada.id], []]);
    expect(await found('bcd-fgh')).toEqual([ROOM_CODE]);
    await admin.set('strikeRun', ada.run);
    expect(await found('', 'removed')).toContain(ada.run);
    expect(await found('', 'admins')).toContain(admin.id);
  });
});
