import { randomBytes } from 'node:crypto';
import {
  ADMIN_API,
  CONTEST_API,
  PACK_API,
  PROFILE_DATA_API,
  REPORT_API,
  TRANSFER_API,
  TRANSFER_LIMITS,
  WORKSHOP_API,
} from '@throughline/netcode/community';
import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { EXPORTED } from '../../apps/server/src/community/profile-data/export.ts';
import { shapesAfter } from '../../apps/server/src/database/backup/schema.ts';
import { named, stockLevel, stockRun } from '../support/boards.ts';
import { onEachDatabase, refused } from '../support/community.ts';
import { adminOf, playAndVote } from '../support/moderation.ts';

const shapes = await shapesAfter();

afterEach(() => vi.useRealTimers());

test('every table that names a profile is exported, or is known not to be', () => {
  const naming = shapes.filter(({ columns }) => columns.some(({ name }) => /^(profile|owner|reporter)_id$/.test(name)));
  const names = naming.map(({ name }) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
  expect(names.filter((name) => !(name in EXPORTED))).toEqual(['profileLinks']);
});

onEachDatabase((community) => {
  /** The tables in which this text is, in any column. */
  const tablesWith = (text) =>
    community.database.use(async (db) => {
      const found = [];
      for (const { name } of shapes) {
        const { rows } = await sql`select * from ${sql.id(name)}`.execute(db);
        const values = rows.flatMap(Object.values).map((one) => (one instanceof Uint8Array ? Buffer.from(one) : one));
        if (values.join().includes(text)) found.push(name);
      }
      return found;
    });

  test('a link carries the secret and the contents, and the server keeps none of them in the clear', async () => {
    const [ada, phone] = [await named(community, 'Ada'), community.person({ secret: null })];
    const contents = 'my unpublished level \u2028 😀';
    const { token: old } = await ada.call(TRANSFER_API.create, { contents: '' });
    const { token } = await ada.call(TRANSFER_API.create, { contents });
    expect(await phone.call(TRANSFER_API.open, { token })).toEqual({ secret: ada.secret, contents });
    for (const text of [ada.secret, token, 'unpublished level']) {
      expect(await tablesWith(text)).toEqual([]);
      expect(JSON.stringify(community.logged)).not.toContain(text);
    }
    const gone = refused(404, /used, or has expired/);
    await expect(phone.call(TRANSFER_API.open, { token: old })).rejects.toMatchObject(gone);
    expect((await ada.call(PROFILE_DATA_API.read)).holdings.hasLink).toBe(true);
    await phone.call(TRANSFER_API.end, { token });
    await expect(phone.call(TRANSFER_API.open, { token })).rejects.toMatchObject(gone);
    expect((await ada.call(PROFILE_DATA_API.read)).holdings.hasLink).toBe(false);

    const late = await ada.call(TRANSFER_API.create, { contents });
    vi.setSystemTime(Date.now() + 60_000 * TRANSFER_LIMITS.minutes);
    await expect(phone.call(TRANSFER_API.open, late)).rejects.toMatchObject(gone);
    const huge = ada.call(TRANSFER_API.create, { contents: 'x'.repeat(TRANSFER_LIMITS.bytes + 200) });
    await expect(huge).rejects.toMatchObject(refused(413, /bytes at most/));
  });

  test('an owner, even a banned one, exports all that is theirs and deletes it, and nobody else can', async () => {
    const [admin, mine, theirs] = [await adminOf(community), await stockLevel(community), await stockLevel(community)];
    const [ada, bo, contest] = [mine.owner, theirs.owner, await admin.contest()];
    await ada.call(PACK_API.create, { name: 'Pack', levels: [theirs.id], author: 'Unmistakable' });
    for (const { id, owner } of [mine, theirs])
      await owner.call(CONTEST_API.enter, { id: contest, level: id, isEntered: true });
    await playAndVote(ada, contest, theirs.id);
    await ada.call(REPORT_API.send, { kind: 'name', id: bo.id, reason: 'name' });
    await bo.call(REPORT_API.send, { kind: 'name', id: ada.id, reason: 'name' });
    const replays = Array.from({ length: 12 }, () => randomBytes(250_000));
    for (const replay of replays) await stockRun(community, theirs.level, [ada], { ticks: 100, replay });
    await stockRun(community, theirs.level, [bo], { ticks: 100 });
    await admin.set('ban', ada.id);
    expect((await ada.call(PROFILE_DATA_API.read)).holdings).toMatchObject({ levels: 1, packs: 1, runs: 12 });

    const pages = [await ada.call(PROFILE_DATA_API.export)];
    while (pages.at(-1).next) pages.push(await ada.call(PROFILE_DATA_API.export, { cursor: pages.at(-1).next }));
    const records = pages.flatMap((page) => page.records);
    expect(pages.length).toBeGreaterThan(1);
    expect([...new Set(records.map(({ table }) => table))]).toEqual(Object.keys(EXPORTED));
    const exported = records.filter(({ table }) => table === 'runs').map(({ row }) => row.replay);
    expect(exported).toEqual(replays.map((replay) => replay.toString('base64')));
    expect(JSON.stringify(records)).not.toMatch(/secret/i);

    await expect(bo.call(PROFILE_DATA_API.remove, { id: ada.id })).rejects.toMatchObject(refused(403, /owner/));
    await ada.call(PROFILE_DATA_API.remove, { id: ada.id });
    expect([await tablesWith(ada.id), await tablesWith(mine.id), await tablesWith('Unmistakable')]).toEqual([
      ['admin_log'],
      [],
      [],
    ]);
    expect(await bo.call(WORKSHOP_API.read, { id: theirs.id })).toMatchObject({ plays: 0 });
    expect((await bo.call(PROFILE_DATA_API.read)).holdings).toMatchObject({ levels: 1, runs: 1 });
    expect((await admin.call(ADMIN_API.log)).entries[0]).toMatchObject({ title: ada.id, canUndo: false });
  });
});
