import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { PROFILE_API } from '@throughline/netcode/community';
import { expect, inject, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../apps/server/src/database/migrations/index.ts';
import { emptyDatabase, onEachDatabase, openCommunity, refused } from '../support/community.ts';

const { read, rename } = PROFILE_API;
const AWAY = { ...refused(503, /database is away/), reason: 'away' };
const PATIENT = { timeout: 60_000 };

async function empty(engine) {
  const settings = await emptyDatabase(engine);
  onTestFinished(() => rmSync(settings.dataDir, { recursive: true, force: true }));
  return settings;
}

async function open(settings) {
  const community = await openCommunity(settings);
  onTestFinished(community.close);
  return community;
}

onEachDatabase((community) => {
  test('two processes that start together migrate it once, and a newer release’s is refused', async () => {
    const settings = await empty(community.engine);
    const [one, two] = await Promise.all([open(settings), open(settings)]);
    expect([...one.logged, ...two.logged].filter(({ level }) => level > 30)).toEqual([]);
    const applied = await two.database.use((db) => db.selectFrom('migrations').select('name').execute());
    expect(applied.map(({ name }) => name).sort()).toEqual(Object.keys(MIGRATIONS).sort());

    await one.database.use((db) => db.insertInto('migrations').values({ name: 'later', appliedAt: 1 }).execute());
    await expect(openCommunity(settings)).rejects.toThrow(/newer release .*"later".*left untouched/);
  });

  test('a transaction that fails leaves nothing, and the database stays up', async () => {
    const { database } = community;
    const add = (db, name) =>
      db
        .insertInto('totals')
        .values({ name, value: 2 ** 52 + 1 })
        .execute();
    await expect(database.transaction((trx) => add(trx, 'twice').then(() => add(trx, 'twice')))).rejects.toThrow(
      /unique/i,
    );
    await database.transaction((trx) => add(trx, 'once'));
    const kept = await database.use((db) =>
      db.selectFrom('totals').selectAll().where('name', 'in', ['once', 'twice']).execute(),
    );
    expect(kept).toEqual([{ name: 'once', value: 2 ** 52 + 1 }]);
  });
});

test('a file that is no database closes the API with a cause, until it is put right', async () => {
  const settings = await empty('sqlite');
  const file = join(settings.dataDir, 'community.db');
  writeFileSync(file, 'Not a database. '.repeat(100));
  const { person, database, logged } = await open(settings);
  await expect(person().call(read)).rejects.toMatchObject(AWAY);
  expect(logged).toMatchObject([
    { msg: 'The database is away', err: { message: expect.stringMatching(/not a database/) } },
  ]);
  rmSync(file);
  await expect.poll(() => database.isUp, PATIENT).toBe(true);
  expect(await person().call(read)).toEqual({ profile: null });
});

test('this thread runs on while SQLite waits for another process’s lock', async () => {
  const settings = await empty('sqlite');
  const [one, two] = await Promise.all([open(settings), open(settings)]);
  let waiting;
  await one.database.transaction(async (trx) => {
    waiting = two.database.transaction((other) =>
      other.selectFrom('totals').selectAll().where('name', '=', 'a').execute(),
    );
    // Were the wait on this thread, it would time out before this transaction could go on.
    await new Promise((resolve) => setTimeout(resolve, 100));
    await trx.insertInto('totals').values({ name: 'a', value: 1 }).execute();
  });
  expect(await waiting).toEqual([{ name: 'a', value: 1 }]);
});

test.runIf(inject('postgres'))(
  'PostgreSQL may be away at the start or later, and is used again when it is back',
  async () => {
    const settings = await empty('postgres');
    const url = new URL(settings.database);
    const [realPort, sockets] = [Number(url.port), new Set()];
    let isCut = true;
    const proxy = createServer((near) => {
      if (isCut) return near.destroy();
      const far = connect(realPort, '127.0.0.1');
      for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    onTestFinished(() => void proxy.close());
    url.port = proxy.address().port;

    const { person, database } = await open({ ...settings, database: url.href });
    const ada = person();
    for (const name of ['Ada', 'Ada again']) {
      await expect(ada.call(rename, { name })).rejects.toMatchObject(AWAY);
      isCut = false;
      await expect.poll(() => database.isUp, PATIENT).toBe(true);
      expect((await ada.call(rename, { name })).profile.name).toBe(name);
      isCut = true;
      for (const socket of sockets) socket.destroy();
    }
  },
);

test('with the community off, no database is made and the API says why', async () => {
  const settings = { ...(await empty('sqlite')), community: false };
  const { person } = await open(settings);
  await expect(person().call(read)).rejects.toMatchObject({ ...refused(404, /turned .* off/), reason: 'off' });
  expect(readdirSync(settings.dataDir)).toEqual([]);
});
