import { get } from 'node:http';
import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { inputFrom, vec } from '@throughline/sim';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { PREVIEW_LIMITS } from '../../apps/server/src/http/preview-routes.ts';
import { seatBot, until } from '../support/bot.ts';
import { clusterTest, startCluster } from '../support/cluster.ts';
import { hall, serveWith } from '../support/throughline.ts';

const textOf = async (url) => (await fetch(url)).text();

function tagsIn(html) {
  const tags = [...html.matchAll(/<meta property="og:([\w:]+)" content="([^"<>]*)" \/>/g)];
  return Object.fromEntries(
    tags.map(([, name, text]) => [name, text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))]),
  );
}

const tagsAt = async (url) => tagsIn(await textOf(url));

/** `fetch` won't send a Host of its own choosing. */
const askWith = (url, headers) =>
  new Promise((resolve) =>
    get(url, { headers }, async (response) =>
      resolve({ ...response.headers, ...tagsIn((await response.toArray()).join('')) }),
    ),
  );

async function pictureAt(url) {
  const response = await fetch(url);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/png']);
  return PNG.sync.read(Buffer.from(await response.arrayBuffer()));
}

/** How many pixels are close to a colour. */
function countOf({ data }, [red, green, blue]) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) < 24) count++;
  return count;
}

test('a room’s link shows its level as text and as a picture, and no more than joining would', async () => {
  const { url } = await serveWith('--base-path', '/games/portal');
  const name = `"><script>$& $' & co`;
  const host = await seatBot(url, null, { name: 'Ada', level: JSON.stringify(hall([], { name })) });
  const link = `${url}/r/${host.room.roomId}`;
  const html = await textOf(link);
  const tags = tagsIn(html);
  expect(tags).toMatchObject({ title: `Join a room: ${name}`, url: link, image: expect.stringContaining(link) });
  expect([html.includes('Ada'), html.match(/<script/g).length]).toEqual([false, 1]);
  const picture = await pictureAt(tags.image);
  expect([picture.width, picture.height]).toEqual([1200, 630]);
  // The greenhouse's back wall, and the first robot.
  expect(countOf(picture, [0x7c, 0x9b, 0x88])).toBeGreaterThan(50_000);
  expect(countOf(picture, [0x2f, 0xa8, 0xff])).toBeGreaterThan(30);

  host.input = inputFrom({ move: vec(1, 0) }, 0);
  const replayAfter = async (before) => {
    const id = await until(() => host.room.state.replayId !== before && host.room.state.replayId);
    await until(async () => (await fetch(`${url}/api/replays/${id}`)).ok);
    return id;
  };
  const unlisted = await replayAfter('');
  const replayTags = await tagsAt(`${url}/replay/${unlisted}?t=1`);
  expect(replayTags).toMatchObject({ title: `Replay: ${name}`, description: expect.not.stringContaining('Ada') });
  expect((await pictureAt(replayTags.image)).data.equals(picture.data)).toBe(true);

  await host.ask({ type: 'public', isPublic: true });
  expect((await tagsAt(link)).description).toContain('With Ada.');
  const nothing = await textOf(`${url}/r/BBBBBB`);
  expect(tagsIn(nothing)).toMatchObject({ title: 'Throughline', image: `${url}/preview.png` });
  for (const [shut, open] of [
    [
      { type: 'password', password: 'secret' },
      { type: 'password', password: '' },
    ],
    [
      { type: 'lock', isLocked: true },
      { type: 'lock', isLocked: false },
    ],
  ]) {
    await host.ask(shut);
    expect([await textOf(link), (await fetch(tags.image)).status]).toEqual([nothing, 404]);
    await host.ask(open);
  }
  for (const path of [`replay/${'0'.repeat(29)}`, 'replay/..%2Fx', 'level/nothing', 'level/%00'])
    expect([await textOf(`${url}/${path}`), (await fetch(`${url}/${path}/preview.png`)).status]).toEqual([
      nothing,
      404,
    ]);

  const [level] = (await (await fetch(`${url}/api/workshop`)).json()).levels;
  const levelTags = await tagsAt(`${url}/level/${level.id}`);
  expect(levelTags).toMatchObject({ title: level.name, description: expect.stringContaining(level.author) });
  expect((await pictureAt(levelTags.image)).data.equals(picture.data)).toBe(false);
  const { id, level: chamber } = FIRST_CO_OP_CHAMBER;
  expect(await tagsAt(`${url}/solo?level=${level.id}`)).toMatchObject({ title: level.name });
  expect(await tagsAt(`${url}/duo?chamber=${id}`)).toMatchObject({
    title: chamber.file.name,
    image: expect.stringContaining(`${url}/duo/preview.png?chamber=${id}&v=`),
  });
  await pictureAt((await tagsAt(`${url}/solo?level=${level.id}`)).image);
  expect(await textOf(`${url}/solo`)).toBe(nothing);

  // A forged host comes back only to whoever forged it, and a forwarded one counts only from a trusted proxy.
  const forged = await askWith(link, { host: 'forged.test', 'x-forwarded-host': 'other.test' });
  expect(forged).toMatchObject({ 'cache-control': 'private, no-cache', vary: expect.stringContaining('Host') });
  expect([new URL(forged.image).origin, (await tagsAt(link)).image]).toEqual(['http://forged.test', tags.image]);

  // Past the limit the page still loads, and says nothing of the room.
  for (let guess = 0; guess < PREVIEW_LIMITS.lookUps; guess++) await textOf(`${url}/r/BBBBBB`);
  expect([await textOf(link), (await fetch(tags.image)).status]).toEqual([nothing, 429]);
});

clusterTest('behind a proxy, every process of a cluster gives a room’s tags with the public address', async () => {
  const { url, processes } = await startCluster();
  const { roomId } = (await seatBot(url)).room;
  const title = `Join a room: ${FIRST_CO_OP_CHAMBER.level.file.name}`;
  expect(await tagsAt(`${url}/r/${roomId}`)).toMatchObject({ url: `${url}/r/${roomId}` });
  const headers = { 'x-forwarded-host': 'example.org', 'x-forwarded-proto': 'https, http' };
  const image = expect.stringContaining(`https://example.org/play/r/${roomId}/preview.png?v=`);
  for (const process of processes)
    expect(await askWith(`${process.url}/r/${roomId}`, headers)).toMatchObject({ title, image });
});
