import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MESSAGE, writeRequest } from '@throughline/netcode';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { scratchFolder, serve } from '../support/throughline.ts';

const PING = { type: 'ping', kind: 'portal', at: { x: 3.25, y: 4 }, startTick: 0 };

async function pair() {
  const dataDir = scratchFolder();
  const server = await serve(['--port', '0', '--data-dir', dataDir]);
  const host = await seatBot(server.url);
  return { server, dataDir, host, guest: await seatBot(server.url, host.room.roomId) };
}

test("talk reaches its own room under its sender's seat, and is stored nowhere", async () => {
  const { server, dataDir, host, guest } = await pair();
  const stranger = await seatBot(server.url);
  const text = '<i>a whisper</i>';
  for (const request of [{ ...PING, seat: 0 }, { type: 'chat', text }, { type: 'countdown' }]) guest.send(request);
  await until(() => host.heard.length === 3 && guest.heard.length === 3);
  const countdown = { type: 'countdown', seat: 1, goTick: expect.any(Number) };
  expect(host.heard).toEqual([{ ...PING, seat: 1 }, { type: 'chat', seat: 1, text }, countdown]);
  expect(guest.heard).toEqual(host.heard);

  // One who joins in mid-count gets the count, and none of the chat.
  const late = await seatBot(server.url, host.room.roomId);
  expect([late.heard, stranger.heard]).toEqual([[host.heard[2]], []]);
  await guest.room.leave();
  await until(() => logged(server, 'Connection closed').length > 0);
  expect(JSON.stringify([server.output, host.room.state, host.replica.prediction.confirmed])).not.toContain('whisper');
  server.child.kill();
  await server.ended;
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ name }) => name).sort()).toEqual(['community.db', 'room.json', 'room.json']);
  for (const { parentPath, name } of files)
    expect(readFileSync(join(parentPath, name), 'utf8')).not.toContain('whisper');
});

test('only its sender hears of a refusal, a rejoin earns no new share, and garbage is ignored', async () => {
  const { server, host, guest } = await pair();
  const whole = writeRequest(PING);
  const truncated = Array.from(whole, (_, length) => whole.subarray(0, length));
  for (const bytes of [...truncated, ...fc.sample(fc.uint8Array(), 100)]) guest.room.sendBytes(MESSAGE.request, bytes);
  guest.send({ ...PING, at: { x: Number.NaN, y: 0 } });
  guest.send({ type: 'chat', text: 'x'.repeat(201) });
  for (let line = 0; line < 7; line++) guest.send({ type: 'chat', text: `${line}` });
  await until(() => guest.heard.length === 8);
  expect(guest.heard.map(({ reason, text }) => reason ?? text)).toEqual(['tooLong', ...'012345', 'tooOften']);

  const back = await seatBot(server.url, host.room.roomId, { claim: guest.claim });
  back.send({ type: 'chat', text: 'again' });
  await until(() => back.heard.length > 1);
  expect(back.heard).toMatchObject([{ type: 'chatLog', lines: { length: 6 } }, { reason: 'tooOften' }]);
  expect([host.heard.map(({ text }) => text), logged(server, 'Room failed')]).toEqual([[...'012345'], []]);
});
