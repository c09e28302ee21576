import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { DISMISSAL, REFUSAL, ROOM_TYPE } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { WORST } from '../bench/worst/levels.ts';
import { seatBot, until } from '../support/bot.ts';
import { hall, refusal, scratchFile, scratchFolder, serve, sharedServer } from '../support/throughline.ts';

const open = (url, level) =>
  new Client(url).create(ROOM_TYPE, { level: typeof level === 'string' ? level : JSON.stringify(level) });
const nameIn = (bot) => bot.replica.prediction.level.file.name;

test('a room opens on a level, and can leave it and come back', async () => {
  const url = sharedServer();
  const opener = await open(url, `\uFEFF${JSON.stringify(hall([], { name: '私の部屋' }), null, '\t')}`);
  opener.onMessage('*', () => {});
  const bot = await seatBot(url, opener.roomId);
  await opener.leave();
  expect(nameIn(bot)).toBe('私の部屋');
  for (const [id, name] of [
    ['top-shelf', 'Top shelf'],
    ['custom', '私の部屋'],
  ]) {
    await until(() => bot.players().length === 1);
    bot.vote(id);
    await until(() => nameIn(bot) === name);
  }
});

test('a level that will not do is refused in the words of check, and opens no room', async () => {
  const { url, output } = await serve();
  const faulty = JSON.stringify(hall([{ type: 'door', at: [5, 2.5], inputs: ['nothing'] }]), null, 2);
  const path = scratchFile(faulty);
  const said = (await refusal(['check', path])).slice(`${path}: `.length);
  for (const [level, cause] of [
    [faulty, said],
    [hall([], { maxSpeed: 121 }), 'maxSpeed must be at most 120 in a room, but is 121.'],
    [' '.repeat(1_000_001), 'larger than the limit of 1 MB'],
    [WORST.rubble, /too intricate|stretches of wall/],
  ]) {
    const error = await open(url, level).catch((error) => error);
    expect(error.code).toBe(REFUSAL.level);
    expect(error.message).toMatch(cause);
  }
  expect(output.stdout).not.toMatch(/Room (opened|failed)/);
});

test('the worst level ends its own room, with the reason, and no other', async () => {
  const { url } = await serve();
  const bystander = await seatBot(url, null);
  const heavy = await open(url, WORST.clones);
  heavy.onMessage('*', () => {});
  expect(await new Promise((resolve) => heavy.onLeave(resolve))).toBe(DISMISSAL.tooHeavy);
  await bystander.ticks(30);
  expect(bystander.replica.stats(performance.now()).desyncs).toBe(0);
});

test("a host's folder is served, and a bad file in it is reported", async () => {
  const folder = scratchFolder();
  const files = {
    '10 ten.JSON': hall([], { name: 'Ten' }),
    '9.json': hall([], { name: 'Nine' }),
    'bad.json': hall([{ type: 'cub' }]),
    'notes.txt': 1,
    '._9.json': 1,
  };
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(data));
  const { url, output } = await serve(['--port', '0', '--data-dir', scratchFolder(), '--levels', folder]);
  await until(() => output.stderr);
  expect(output.stderr).toMatch(/^warning: .*bad\.json: line 1, column \d+: elements\[1\]\.type must be .*\n$/);
  const { levels } = await (await fetch(`${url}/api/levels`)).json();
  expect(levels.map(({ id, file }) => [id, file.name])).toEqual([
    ['custom:9.json', 'Nine'],
    ['custom:10 ten.JSON', 'Ten'],
  ]);
  const bot = await seatBot(url, null);
  bot.vote('custom:10 ten.JSON');
  await until(() => nameIn(bot) === 'Ten');
  expect((await (await fetch(`${url}/level.schema.json`)).json()).required).toEqual(['format', 'rows', 'elements']);
  expect(await refusal(['serve', '--port', '0', '--levels', join(folder, 'none')])).toContain(
    'cannot be read: no such file',
  );
});
