import { Client } from '@colyseus/sdk';
import { GAME_VERSION } from '@throughline/netcode';
import { inputFrom, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { seatBot, until, watchBot } from '../support/bot.ts';
import { listOf } from '../support/hosting.ts';
import { serve, sharedServer } from '../support/throughline.ts';

test('a watcher sees the game and reads the chat, but can’t vote, talk or publish the room', async () => {
  const url = sharedServer();
  const player = await seatBot(url);
  const { room, scene, heard, send } = await watchBot(url, player.room.roomId);
  await until(() => player.room.state.watchers === 1);
  send({ type: 'vote', id: 'after-you' });
  send({ type: 'chat', text: 'from a spectator' });
  send({ type: 'public', isPublic: true });
  await new Promise((resolve) => room.ping(resolve));

  const { x } = scene().bodies[0].position;
  player.input = inputFrom({ move: vec(1, 0) }, 0);
  player.send({ type: 'chat', text: 'hello' });
  await until(() => scene().bodies[0].position.x > x + 1 && heard.length > 0);
  expect([heard, player.heard]).toEqual(Array(2).fill([{ type: 'chat', seat: 0, text: 'hello' }]));
  expect(player.room.state.toJSON()).toMatchObject({ chamber: 'top-shelf', isPublic: false });
  expect([player.players().length, player.robots()]).toEqual([1, [0]]);

  // A room that stands still can be watched too, and a watcher doesn't set it going.
  await player.room.leave();
  await until(() => scene().robots.length === 0);
  const late = await watchBot(url, room.roomId);
  await until(() => room.state.watchers === 2);
  expect(late.scene()).toEqual(scene());
});

test('a room takes fifty watchers, refuses the next, and still seats a player', async () => {
  const url = sharedServer();
  const { room } = await seatBot(url);
  // They only listen: fifty copies of the game would starve this process.
  const watchers = [];
  while (watchers.length < 50) {
    const watcher = await new Client(url).joinById(room.roomId, { version: GAME_VERSION, watch: true });
    watcher.reconnection.enabled = false;
    watcher.onMessage('*', () => {});
    watchers.push(watcher);
  }
  await expect(watchBot(url, room.roomId)).rejects.toThrow('This room already has 50 watchers');
  expect((await seatBot(url, room.roomId)).replica.prediction.seat).toBe(1);
  await Promise.all(watchers.map((watcher) => watcher.leave()));
  await watchBot(url, room.roomId);
  await until(() => room.state.watchers === 1);
});

test('a room is listed only while it is public, and its match from then on', async () => {
  const { url } = await serve();
  const [player] = await Promise.all([seatBot(url), seatBot(url)]);
  const { room } = player;
  await watchBot(url, room.roomId);
  player.input = inputFrom({ move: vec(1, 0) }, 0);
  expect(await listOf(url, 'rooms')).toEqual([]);

  player.send({ type: 'public', isPublic: true });
  await until(async () => (await listOf(url, 'replays')).length > 0 && (await listOf(url, 'rooms')).length > 0);
  const billing = { chamber: 'top-shelf', name: 'Top shelf', players: ['Player 1'] };
  expect(await listOf(url, 'rooms')).toEqual([
    { code: room.roomId, ...billing, freeSeats: 3, watchers: 1, hasPassword: false, isLocked: false },
  ]);
  expect(await listOf(url, 'replays')).toMatchObject([{ id: room.state.replayId, ...billing, complete: false }]);

  player.send({ type: 'public', isPublic: false });
  await until(async () => (await listOf(url, 'rooms')).length === 0 && (await listOf(url, 'replays'))[0].complete);
});
