import { randomUUID } from 'node:crypto';
import { PACK_API, PROFILE_API, WORKSHOP_API, WORKSHOP_LIMITS } from '@throughline/netcode/community';
import { Replay } from '@throughline/replay';
import { loadLevel } from '@throughline/sim';
import { expect, onTestFinished, test } from 'vitest';
import { spendQuota } from '../../apps/server/src/community/quotas.ts';
import { storeStarterPack } from '../../apps/server/src/community/workshop/starter-pack.ts';
import { addVersion, newVersion } from '../../apps/server/src/community/workshop/versions.ts';
import { CORRIDOR, game, RIGHT } from '../../packages/replay/src/testing/corridor.ts';
import { onEachDatabase, openCommunity, refused } from '../support/community.ts';

const { list, own, read, publish, setPublished, remove, like, play } = WORKSHOP_API;

const proofOf = (played) => played.finish().toString('base64');
const PROOF = proofOf(game().play(180, [RIGHT]));
const post = (fields = {}, more = {}) => ({ level: JSON.stringify({ ...CORRIDOR, ...fields }), proof: PROOF, ...more });
const namesIn = ({ levels }) => levels.map(({ name }) => name);

onEachDatabase((community) => {
  const query = (work) => community.database.use(work);
  const stranger = () => community.person({ secret: null });
  const found = async (input) => namesIn(await stranger().call(list, input));
  const storedBytes = async () =>
    (await query((db) => db.selectFrom('totals').selectAll().where('name', '=', 'workshopBytes').execute()))[0].value;

  /** Stores levels with no proof to check, and gives their ids. */
  async function stock(files, players = 1) {
    const { profile } = await community.person().call(PROFILE_API.rename, { name: 'Stockist' });
    const ids = files.map(() => randomUUID());
    const { file } = loadLevel(CORRIDOR);
    await community.database.transaction(async (trx) => {
      for (const [index, fields] of files.entries()) {
        const level =
          fields.elements || fields.guns ? loadLevel({ ...CORRIDOR, ...fields }).file : { ...file, ...fields };
        await addVersion(trx, { id: ids[index], version: 1 }, profile, newVersion(level, '', players, null));
      }
    });
    return ids;
  }

  test('a solved level is published with its proof, and its versions never change', async () => {
    const ada = community.person();
    const name = "<i>Bobby</i>'); drop table levels; --";
    const { id } = await ada.call(publish, post({ name, goal: 'Walk.', author: 'Ada' }, { author: 'Ada' }));
    const pair = proofOf(game({ seats: [0, 1] }).play(180, [RIGHT, RIGHT]));
    expect(await ada.call(publish, post({ name: 'Bobby again' }, { id, proof: pair }))).toEqual({
      id,
      version: 2,
      isNew: true,
    });

    const [newest, first] = [await stranger().call(read, { id }), await stranger().call(read, { id, version: 1 })];
    expect(newest).toMatchObject({
      id,
      name: 'Bobby again',
      author: 'Ada',
      players: 2,
      plays: 0,
      likes: 0,
      isOwn: false,
    });
    expect(first.level).toEqual(loadLevel({ ...CORRIDOR, name, goal: 'Walk.', author: 'Ada' }).file);
    expect(newest.versions.map(({ version }) => version)).toEqual([2, 1]);
    const proof = await fetch(`${community.url}/api/replays/${newest.versions[1].proof}`);
    const { file } = new Replay(new Uint8Array(await proof.arrayBuffer())).level;
    expect([file.name, file.author]).toEqual([name, undefined]);
    await expect(stranger().call(read, { id, version: 3 })).rejects.toMatchObject(refused(404, /no version 3/));
  });

  test('a post that is refused says why, and leaves nothing behind', async () => {
    const [ada, before] = [community.person(), await storedBytes()];
    for (const [sent, status, reason] of [
      [post({}, { proof: undefined }), 422, 'noProof'],
      [post({}, { proof: proofOf(game().play(10, [RIGHT])) }), 422, 'unfinished'],
      [post({ gravity: 19 }), 422, 'otherLevel'],
      [post({}, { level: '{' }), 422, 'level'],
      [post({}, { level: ' '.repeat(WORKSHOP_LIMITS.levelBytes + 1) }), 413, 'level'],
      [post({}, { proof: Buffer.alloc(WORKSHOP_LIMITS.proofBytes + 1).toString('base64') }), 413, 'tooLong'],
      [post({}, { proof: 'not base64' }), 400, undefined],
    ]) {
      await expect(ada.call(publish, sent)).rejects.toMatchObject({ status, reason });
    }
    const full = await openCommunity({ ...community.settings, workshopMb: 0 });
    onTestFinished(full.close);
    await expect(full.person(ada).call(publish, post({}, { author: 'Ada' }))).rejects.toMatchObject(
      refused(507, /is full/),
    );
    expect([await ada.call(own), await storedBytes()]).toEqual([{ levels: [], packs: [] }, before]);
    expect((await ada.call(PROFILE_API.read)).profile.name).toBe('');
  });

  test('two processes that get the same post at once keep one level, one version and one pack', async () => {
    const other = await openCommunity(community.settings);
    onTestFinished(other.close);
    const ada = community.person();
    const twice = (route, input) => Promise.all([ada.call(route, input), other.person(ada).call(route, input)]);
    const firsts = await twice(publish, post({ name: 'Twin' }));
    const { id } = firsts[0];
    const seconds = await twice(publish, post({ name: 'Twin two' }, { id }));
    const told = [...firsts, ...seconds].map(({ id, version, isNew }) => `${id} ${version} ${isNew}`);
    expect(told.sort()).toEqual(['1 false', '1 true', '2 false', '2 true'].map((rest) => `${id} ${rest}`));
    await twice(PACK_API.create, { name: 'Twins', levels: [id] });
    expect(await ada.call(own)).toMatchObject({ levels: [{ id, version: 2 }], packs: [{ name: 'Twins' }] });
  });

  test('nobody can change or delete another profile’s level or pack', async () => {
    const [ada, eve] = [community.person(), community.person()];
    const { id } = await ada.call(publish, post({ name: 'Mine' }));
    const pack = await ada.call(PACK_API.create, { name: 'Mine too', levels: [id] });
    const before = await ada.call(own);
    for (const [route, input] of [
      [publish, post({ name: 'Hers' }, { id })],
      [setPublished, { id, isPublished: false }],
      [remove, { id }],
      [PACK_API.edit, { ...pack, name: 'Hers', levels: [id] }],
      [PACK_API.remove, pack],
    ]) {
      await expect(eve.call(route, input)).rejects.toMatchObject(refused(403, /Only the profile/));
      await expect(stranger().call(route, input)).rejects.toMatchObject({ status: 401 });
    }
    expect(await ada.call(own)).toEqual(before);
  });

  test('a level that is unpublished, hidden or deleted leaves every list, and its copy keeps the credit', async () => {
    const [ada, bo] = [community.person(), community.person()];
    const before = await storedBytes();
    const { id } = await ada.call(publish, post({ name: 'Mayfly' }, { author: 'Ada' }));
    const copy = await bo.call(publish, post({ name: 'Copy' }, { basedOn: id }));
    const pack = await bo.call(PACK_API.create, { name: 'Brief', levels: [id, copy.id] });
    const seen = async () => [
      await found({ q: 'mayfly' }),
      await found({ q: 'mayfly', sort: 'popular' }),
      namesIn(await bo.call(PACK_API.read, pack)),
      await bo.call(read, { id }).then(
        () => 200,
        ({ status }) => status,
      ),
      (await fetch(`${community.url}/api/replays/proof-${id}-1`)).status,
    ];
    const credit = async () => (await bo.call(read, copy)).basedOn;
    const [SHOWN, GONE] = [
      [['Mayfly'], ['Mayfly'], ['Mayfly', 'Copy'], 200, 200],
      [[], [], ['Copy'], 404, 404],
    ];
    expect([await seen(), await credit()]).toEqual([SHOWN, { id, name: 'Mayfly', author: 'Ada' }]);

    await ada.call(setPublished, { id, isPublished: false });
    expect([await seen(), (await ada.call(read, { id })).status]).toEqual([GONE, 'unpublished']);
    await ada.call(setPublished, { id, isPublished: true });
    expect(await seen()).toEqual(SHOWN);

    await query((db) => db.updateTable('levels').set({ isHidden: 1 }).where('id', '=', id).execute());
    await ada.call(setPublished, { id, isPublished: true });
    await expect(ada.call(publish, post({ name: 'Mayfly' }))).rejects.toMatchObject(refused(403, /has hidden/));
    expect([await seen(), (await credit()).name]).toEqual([GONE, 'a hidden level']);

    await ada.call(remove, { id });
    expect([await seen(), await credit()]).toEqual([GONE, { id: null, name: 'a hidden level', author: null }]);
    const second = await ada.call(publish, post({ name: 'Copy of a copy' }, { basedOn: copy.id }));
    await bo.call(remove, copy);
    expect((await bo.call(read, { id: second.id })).basedOn).toEqual({ id: null, name: 'Copy', author: null });
    await ada.call(remove, second);
    expect(await storedBytes()).toBe(before);
  });

  test('each profile’s play, clear and like counts once, and orders the popular', async () => {
    const [quiet, played, liked] = await stock(
      ['quiet', 'played', 'liked'].map((word) => ({ name: `Charted ${word}` })),
    );
    const [bo, cy] = [community.person(), community.person()];
    for (const isCleared of [false, true, true, false]) await bo.call(play, { id: played, isCleared });
    await cy.call(play, { id: played, isCleared: false });
    await Promise.all([1, 2].map(() => bo.call(like, { id: quiet, isLiked: true })));
    expect(await bo.call(read, { id: played })).toMatchObject({ plays: 2, clears: 1, likes: 0 });
    expect(await bo.call(read, { id: quiet })).toMatchObject({ likes: 1, isLiked: true });
    expect(await bo.call(like, { id: quiet, isLiked: false })).toEqual({ likes: 0 });
    await bo.call(like, { id: liked, isLiked: true });
    expect(await found({ q: 'charted', sort: 'popular' })).toEqual([
      'Charted liked',
      'Charted played',
      'Charted quiet',
    ]);

    const { profile } = await bo.call(PROFILE_API.read);
    await query((db) => db.deleteFrom('profiles').where('id', '=', profile.id).execute());
    expect(await cy.call(read, { id: played })).toMatchObject({ plays: 1, clears: 0 });
    expect(await found({ q: 'charted', sort: 'popular' })).toEqual([
      'Charted played',
      'Charted liked',
      'Charted quiet',
    ]);
  });

  test('a search finds words in any script, whatever else is typed, and filters narrow it', async () => {
    const laser = { type: 'laser', at: [1, 3], facing: 0 };
    const [cafe] = await stock([
      { name: 'Zoë’s Café', goal: 'Fetch the biscuits.' },
      { name: '迷宮の庭' },
      { name: 'Лабиринт' },
    ]);
    await stock([{ name: 'Café beam', elements: [...CORRIDOR.elements, laser], guns: [{ widths: [2, 1] }] }], 2);
    await query((db) => db.updateTable('levels').set({ isFeatured: 1 }).where('id', '=', cafe).execute());
    for (const [input, names] of [
      [{ q: 'CAF' }, ['Café beam', 'Zoë’s Café']],
      [{ q: "zoe's" }, ['Zoë’s Café']],
      [{ q: 'biscuits stockist' }, ['Zoë’s Café']],
      [{ q: '迷宮' }, ['迷宮の庭']],
      [{ q: 'лаби' }, ['Лабиринт']],
      [{ q: '"café* & !beam:\\' }, ['Café beam']],
      [{ q: 'cafe OR NOT' }, []],
      [{ q: '%_' }, []],
      [{ q: 'cafe', players: 2 }, ['Café beam']],
      [{ q: 'cafe', mechanics: 'lasers,size' }, ['Café beam']],
      [{ q: 'cafe', mechanics: 'lasers,wind' }, []],
      [{ q: 'cafe', sort: 'featured' }, ['Zoë’s Café']],
      [{ q: 'cafe', sort: '', cursor: '', players: '' }, ['Café beam', 'Zoë’s Café']],
    ]) {
      expect(await found(input), JSON.stringify(input)).toEqual(names);
    }
    for (const input of [
      { q: 'a\0' },
      { q: 'a'.repeat(101) },
      { sort: 'best' },
      { cursor: '-1' },
      { mechanics: 'jam' },
    ]) {
      await expect(found(input)).rejects.toMatchObject({ status: 400 });
    }
  });

  test('a search follows its author’s name', async () => {
    const ada = community.person();
    await ada.call(publish, post({ name: 'Signed' }, { author: 'Marigold' }));
    await ada.call(PROFILE_API.rename, { name: 'Primrose' });
    expect([await found({ q: 'marigold' }), await found({ q: 'primrose' })]).toEqual([[], ['Signed']]);
  });

  test('pages hold every match once and in order, however far apart the matches are', async () => {
    const files = Array.from({ length: 1300 }, (_, index) => ({
      name: `${index % 45 === 0 ? 'Needle' : 'Hay'} ${index}`,
    }));
    await stock(files);
    for (const sort of ['new', 'popular']) {
      const first = await stranger().call(list, { q: 'needle', sort });
      const second = await stranger().call(list, { q: 'needle', sort, cursor: first.next });
      expect([...namesIn(first), ...namesIn(second)]).toEqual(
        namesIn({ levels: files })
          .filter((name) => /Needle/.test(name))
          .reverse(),
      );
      expect([first.levels.length, second.next]).toEqual([WORKSHOP_LIMITS.pageLength, null]);
    }
    expect((await found({}))[0]).toBe('Hay 1299');
  });

  test('a profile and an address each have their limits', async () => {
    const ada = community.person();
    const { profile } = await ada.call(PROFILE_API.rename, { name: 'Ada' });
    const useUp = (key, amount) =>
      community.database.transaction((trx) => spendQuota(trx, { key, perDay: Infinity }, amount));
    const { id } = await ada.call(publish, post());
    const change = (fields) =>
      query((db) => db.updateTable('levelVersions').set(fields).where('levelId', '=', id).execute());
    await change({ bytes: WORKSHOP_LIMITS.bytesPerProfile });
    await expect(ada.call(publish, post({ name: 'More' }))).rejects.toMatchObject(refused(409, /may take 20 MB/));
    await change({ bytes: 0 });
    await useUp(['posts', profile.id], WORKSHOP_LIMITS.postsPerProfile - 1);
    await expect(ada.call(publish, post({ name: 'More' }))).rejects.toMatchObject(
      refused(429, /You may publish 50 times/),
    );

    const bo = community.person();
    await useUp(['bytes', bo.address], WORKSHOP_LIMITS.bytesPerAddress);
    await expect(bo.call(publish, post())).rejects.toMatchObject(refused(429, /network may publish 50 MB/));
  });

  test('a pack is ordered, edited whole or not at all, and listed after the starter pack', async () => {
    await Promise.all([query(storeStarterPack), query(storeStarterPack)]);
    const [ada, ids] = [community.person(), await stock([{ name: 'One' }, { name: 'Two' }, { name: 'Three' }])];
    const pack = await ada.call(PACK_API.create, { name: 'Count', levels: ids, author: 'Ada' });
    await ada.call(PACK_API.edit, { ...pack, name: 'Count down', levels: ids.toReversed() });
    for (const [levels, status] of [
      [[ids[0], 'gone'], 422],
      [[ids[0], ids[0]], 400],
      [[], 400],
    ]) {
      await expect(ada.call(PACK_API.edit, { ...pack, name: 'Lost', levels })).rejects.toMatchObject({ status });
    }
    const first = await stranger().call(PACK_API.list, { limit: 1 });
    const [[starter], [newest]] = [first.packs, (await stranger().call(PACK_API.list, { cursor: first.next })).packs];
    expect([starter.name, starter.levels.map(({ players }) => players)]).toEqual(['Odd jobs', [1, 1, 1, 1, 2, 2]]);
    expect([newest.name, newest.author, namesIn(newest)]).toEqual(['Count down', 'Ada', ['Three', 'Two', 'One']]);
    await ada.call(PACK_API.remove, pack);
    await expect(ada.call(PACK_API.read, pack)).rejects.toMatchObject(refused(404, /no such pack/));
  });
});
