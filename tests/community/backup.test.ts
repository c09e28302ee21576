import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BOARD_API, CONTEST_API, PROFILE_API, REPORT_API, WORKSHOP_API } from '@throughline/netcode/community';
import { sql } from 'kysely';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { storeStarterPack } from '../../apps/server/src/community/workshop/starter-pack.ts';
import { backUp } from '../../apps/server/src/database/backup/back-up.ts';
import { checkBackup } from '../../apps/server/src/database/backup/format.ts';
import { restore } from '../../apps/server/src/database/backup/restore.ts';
import { MIGRATIONS } from '../../apps/server/src/database/migrations/index.ts';
import { named, stockLevel, stockRun } from '../support/boards.ts';
import { emptyDatabase, onEachDatabase, openCommunity } from '../support/community.ts';
import { adminOf, playAndVote } from '../support/moderation.ts';
import { scratchFolder } from '../support/throughline.ts';

async function another(engine) {
  const community = await openCommunity(await emptyDatabase(engine));
  onTestFinished(() => community.close().then(() => rmSync(community.settings.dataDir, { recursive: true })));
  return community;
}

async function save({ database }, path = join(scratchFolder(), 'backup'), mayReplace = false) {
  await database.use((db) => backUp(db, database.engine, path, mayReplace));
  return path;
}

async function load({ database }, path, mayReplace = false) {
  const summary = await checkBackup(path);
  await database.use((db) => restore(db, database.engine, path, summary, mayReplace));
}

const linesOf = (path) => gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');

/** Every row, in an order that doesn't depend on how a database sorts text. */
const contentsOf = async (community) =>
  linesOf(await save(community))
    .slice(1, -1)
    .sort();

function fileOf(bytes) {
  const path = join(scratchFolder(), 'backup');
  writeFileSync(path, bytes);
  return path;
}

/** A backup of these lines whose hash is right. */
function sealed(lines) {
  const text = lines.map((line) => `${line}\n`).join('');
  return fileOf(gzipSync(`${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`));
}

onEachDatabase((community) => {
  let level, contest, ada;
  beforeAll(async () => {
    await community.database.use(storeStarterPack);
    [level, ada] = [await stockLevel(community), await named(community, 'Ada 😀')];
    const admin = await adminOf(community);
    contest = await admin.contest();
    await level.owner.call(CONTEST_API.enter, { id: contest, level: level.id, isEntered: true });
    await playAndVote(ada, contest, level.id);
    await ada.call(REPORT_API.send, { kind: 'level', id: level.id, reason: 'spam', note: `'"\\` });
    for (let run = 0; run < 70; run++) await stockRun(community, level.level, [ada], { ticks: 200 + run });
    await admin.set('strikeRun', await stockRun(community, level.level, [ada], { ticks: 5, replay: randomBytes(1e5) }));
    await community.database.use((db) => db.updateTable('packs').set({ description: 'a\u2028b\rc' }).execute());
  });

  test.each(inject('postgres') ? ['sqlite', 'postgres'] : ['sqlite'])(
    'a backup restores into a running server on %s, which works on',
    async (engine) => {
      const copy = await another(engine);
      await copy.database.use(storeStarterPack);
      await copy.person().call(WORKSHOP_API.list);
      await load(copy, await save(community));
      expect(await contentsOf(copy)).toEqual(await contentsOf(community));
      for (const [route, input] of [
        [WORKSHOP_API.list, { sort: 'popular' }],
        [WORKSHOP_API.list, { q: 'maker' }],
        [BOARD_API.read, { id: level.id }],
        [PROFILE_API.read, {}],
      ])
        expect(await copy.person(ada).call(route, input)).toEqual(await ada.call(route, input));

      const added = await stockLevel(copy);
      await stockRun(copy, level.level, [added.owner], { ticks: 50 });
      await playAndVote(added.owner, contest, level.id);
      const { call } = copy.person();
      expect((await call(WORKSHOP_API.list)).levels.slice(0, 2)).toMatchObject([{ id: added.id }, { plays: 2 }]);
      expect((await call(BOARD_API.read, { id: level.id })).runs).toMatchObject([
        { ticks: 50 },
        { ticks: 200, rank: 2 },
      ]);
      expect((await call(CONTEST_API.read, { id: contest })).entries).toMatchObject([{ votes: 2 }]);
    },
  );

  test('a backup is of one moment, while another process writes', async () => {
    const writer = await openCommunity(community.settings);
    onTestFinished(() => writer.close());
    let [isDone, written] = [false, 0];
    const saving = save(community).finally(() => {
      isDone = true;
    });
    for (; !isDone && written < 2000; written++) await stockRun(writer, 'top-shelf', [ada, ada], { ticks: 900 });
    const copy = await another(community.engine);
    await load(copy, await saving);
    const { rows } = await copy.database.use((db) =>
      sql`select (select sum(length(replay)) from runs) - value as bytes,
        (select count(*) from runs where seq not in (select run_seq from run_players)) as orphans
        from totals where name = 'runBytes'`.execute(db),
    );
    expect(written).toBeGreaterThan(1);
    expect(rows).toEqual([{ bytes: 0, orphans: 0 }]);
  });

  test('nothing is overwritten unasked, and another program’s table is left alone', async () => {
    const [path, copy] = [await save(community), await another(community.engine)];
    await expect(save(community, path)).rejects.toThrow(/exists already/);
    await save(community, path, true);
    expect(readdirSync(dirname(path))).toEqual(['backup']);
    const bo = await named(copy, 'Bo');
    await copy.database.use((db) => sql`create table theirs as select 7 as kept`.execute(db));
    await expect(load(copy, path)).rejects.toThrow(/--replace/);
    expect((await bo.call(PROFILE_API.read)).profile.name).toBe('Bo');
    await load(copy, path, true);
    expect((await bo.call(PROFILE_API.read)).profile).toBeNull();
    expect((await copy.database.use((db) => sql`select * from theirs`.execute(db))).rows).toEqual([{ kept: 7 }]);
    expect(await contentsOf(copy)).toEqual(await contentsOf(community));
  });

  test('a damaged or newer file is refused with its cause, and nothing is half restored', async () => {
    const [path, copy] = [await save(community), await another(community.engine)];
    const [bytes, lines, own] = [readFileSync(path), linesOf(path), await stockLevel(copy)];
    const [before, head, body] = [await contentsOf(copy), JSON.parse(lines[0]), lines.slice(1, -1)];
    const lastRow = body.findLastIndex((line) => line.startsWith('['));
    for (const [file, cause] of [
      [fileOf(''), /cut short|not a backup/],
      [fileOf('{"format":1}'), /not a backup/],
      [fileOf(gzipSync('{"format":1}\n')), /not a backup/],
      [fileOf(bytes.subarray(0, -5)), /cut short/],
      [fileOf(Buffer.from(bytes).fill(0, 9000, 9010)), /damaged/],
      [fileOf(gzipSync(lines.slice(0, -1).join('\n'))), /cut short/],
      [fileOf(gzipSync(lines.join('\n').replace('Ada', 'Eve'))), /damaged/],
      [sealed([JSON.stringify({ ...head, format: 2 })]), /newer release .*format 2/],
      [sealed([JSON.stringify({ ...head, migrations: ['future'] }), ...body]), /newer release .*"future"/],
      [sealed([lines[0], ...body.slice(0, 20)]), /cut short/],
      [sealed([lines[0], ...body.toSpliced(lastRow, 0, body[lastRow])]), /has a row that \w+ refuses/],
    ])
      await expect(load(copy, file, true)).rejects.toThrow(cause);
    expect(await contentsOf(copy)).toEqual(before);
    expect((await own.owner.call(WORKSHOP_API.list)).levels).toMatchObject([{ id: own.id }]);
  });

  test('a later release restores an earlier one’s backup, and backs up the tables that it adds', async () => {
    const earlier = await save(community);
    MIGRATIONS.later = async ({ run, trigger, types }) => {
      await run(
        `create table badges (seq ${types.serialKey}, profile_id text references profiles (id), art ${types.bytes})`,
        'insert into badges (profile_id) select id from profiles',
      );
      const statements = ["update totals set value = value + 1 where name = 'runBytes'"];
      await trigger({ name: 'count_badges', event: 'after insert on badges', statements });
    };
    onTestFinished(() => void delete MIGRATIONS.later);
    const [first, second] = [await another(community.engine), await another(community.engine)];
    await load(first, earlier);
    const later = await save(first);
    const { rows } = await checkBackup(later);
    expect(rows.badges).toBe(rows.profiles);
    await load(second, later);
    expect(await contentsOf(second)).toEqual(await contentsOf(first));
  });
});
