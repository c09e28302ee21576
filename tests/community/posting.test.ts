// From a solve in a room to a row on a board: a room's own parts in virtual time, with a real verifier and database.

import { EventEmitter } from 'node:events';
import { Authority, CUSTOM_LEVEL, NEW_LOBBY, writeClientMessage } from '@throughline/netcode';
import { BOARD_API, BOARD_LIMITS } from '@throughline/netcode/community';
import { Replay, startOf, verify } from '@throughline/replay';
import { IDLE, loadLevel } from '@throughline/sim';
import { expect, onTestFinished, test } from 'vitest';
import { RunPoster } from '../../apps/server/src/community/boards/poster.ts';
import { runsOf } from '../../apps/server/src/community/boards/runs.ts';
import { spendQuota } from '../../apps/server/src/community/quotas.ts';
import { Recording } from '../../apps/server/src/replays/recording.ts';
import { ReplayStore } from '../../apps/server/src/replays/replay-store.ts';
import { LobbyState } from '../../apps/server/src/room/lobby-state.ts';
import { RunOffer } from '../../apps/server/src/room/run-offer.ts';
import { Seats } from '../../apps/server/src/room/seats/seats.ts';
import { CORRIDOR, RIGHT } from '../../packages/replay/src/testing/corridor.ts';
import { named, stockLevel } from '../support/boards.ts';
import { until } from '../support/bot.ts';
import { onEachDatabase, openCommunity } from '../support/community.ts';
import { scratchFolder } from '../support/throughline.ts';

const LEVEL = loadLevel(CORRIDOR);

function roomOn(services, chamber, state) {
  const [game, lobby, { log }] = [new Authority(LEVEL), new LobbyState({ ...NEW_LOBBY, chamber }), services];
  game.state = state ?? game.state;
  const seats = new Seats(game, lobby, 60_000, log);
  const store = new ReplayStore(scratchFolder(), 1e9, log);
  const recording = new Recording(game, lobby, store, () => ({ address: '', room: 'BCDFGH' }), log);
  onTestFinished(() => recording.finish());
  const offer = new RunOffer(game, lobby, seats, recording, new RunPoster(services));
  const clients = [];
  const play = (ticks, input = IDLE) => {
    for (let tick = 0; tick < ticks; tick++) {
      const from = game.state;
      const message = writeClientMessage({ type: 'inputs', tick: from.tick + 1, inputs: [input] });
      for (const client of clients) if (seats.seatOf(client)) client.ref.onStream(message);
      game.tick();
      recording.afterTick(from);
      offer.afterTick();
    }
  };
  return {
    ...{ game, lobby, recording, play },
    solve: () => play(180, RIGHT),
    restart: () => game.command({ type: 'restart' }),
    settled: () => until(() => lobby.runStatus !== 'posting' && lobby.runStatus),
    /** Joining again with the same person gives the same seat, if it is still held. */
    join(person, isSecond = false) {
      const client = { ref: new EventEmitter(), enqueueRaw() {}, sendBytes() {}, leave() {} };
      const claim = { pass: person.secret, page: 'page', attempt: 0, isSecond };
      seats.join(client, { claim, identity: {}, name: 'In the room' }, person.address);
      clients.push(client);
      const answer = (secret) => offer.answer(seats.seatOf(client), { type: 'post', secret, name: '' });
      return {
        yes: () => answer(person.secret),
        no: () => answer(null),
        leave: (cause = 'left') => seats.leave(client, cause),
      };
    },
  };
}

onEachDatabase((community) => {
  const query = (work) => community.database.use(work);

  async function begin(services = community) {
    const [{ id, level }, ada, bo] = [
      await stockLevel(community),
      await named(community, 'Ada'),
      await named(community, 'Bo'),
    ];
    const board = async (players) => (await ada.call(BOARD_API.read, { id, players })).runs;
    return { level, ada, bo, board, room: roomOn(services, level) };
  }

  test('a run is posted once, when all have said yes, as a replay of just that run', async () => {
    const { room, ada, bo, board } = await begin();
    const [first, second] = [room.join(ada), room.join(bo)];
    room.play(40, RIGHT);
    room.restart();
    room.solve();
    const ticks = room.game.state.solvedTick - room.game.state.startTick;
    for (const answer of [first.yes, first.yes, second.no, first.yes]) answer();
    expect([room.lobby.runStatus, await board(2)]).toEqual(['asking', []]);
    for (const answer of [second.yes, second.yes, first.no]) answer();
    expect(await room.settled()).toBe('posted');
    second.yes();
    expect(await board(2)).toMatchObject([{ names: ['Ada', 'Bo'], ticks, replay: room.lobby.runId }]);
    expect(await query((db) => runsOf(db, ada.id))).toHaveLength(1);
    const file = await fetch(`${community.url}/api/replays/${room.lobby.runId}`);
    const replay = new Replay(new Uint8Array(await file.arrayBuffer()));
    expect([verify(replay).reason, startOf(replay), replay.markers]).toEqual([
      null,
      'start',
      [{ tick: ticks, type: 'solved', seat: null }],
    ]);
  });

  test.each(['no', 'nothing'])(
    'nobody can post for a partner who said %s and left, even from their seat',
    async (said) => {
      const { room, ada, bo, board } = await begin();
      const [first, second] = [room.join(ada), room.join(bo)];
      room.solve();
      second[said]?.();
      second.leave();
      room.play(1);
      for (const { yes } of [first, room.join(community.person())]) yes();
      expect([await room.settled(), await board(1), await board(2)]).toEqual(['unranked', [], []]);
    },
  );

  test('a yes outlasts its player and the room’s next game, and a latecomer has no say', async () => {
    const { room, ada, bo, board } = await begin();
    const [first, second] = [room.join(ada), room.join(bo)];
    room.solve();
    second.yes();
    second.leave();
    room.play(1);
    room.join(community.person()).no();
    first.yes();
    room.restart();
    room.play(1);
    expect([room.lobby.runStatus, room.lobby.players.get('0').consent]).toEqual(['', '']);
    expect(await until(async () => (await board(2))[0])).toMatchObject({ names: ['Ada', 'Bo'] });
  });

  test('joining midway, rejoining, changes of access and sandbox commands leave a run rankable', async () => {
    const { room, ada, bo, board } = await begin();
    const first = room.join(ada);
    room.play(10);
    room.recording.split();
    room.play(10, { ...RIGHT, order: { type: 'gravity', gravity: 1 } });
    const dropped = room.join(bo);
    room.play(10);
    room.recording.split();
    dropped.leave('dropped');
    room.play(10);
    const second = room.join(bo);
    room.solve();
    for (const { yes } of [first, second]) yes();
    expect([await room.settled(), await board(2)]).toMatchObject(['posted', [{ ticks: room.game.state.solvedTick }]]);
  });

  test('one person with both robots answers once, and is ranked with the teams of two', async () => {
    const { room, ada, board } = await begin();
    const [first] = [room.join(ada), room.join(ada, true)];
    room.solve();
    first.yes();
    expect([await room.settled(), await board(2)]).toMatchObject(['posted', [{ names: ['Ada'] }]]);
  });

  test.each([
    [/left during/, (_, partner) => partner.leave()],
    [/away/, ({ game }) => game.command({ type: 'away', seat: 1 })],
  ])('a run that lost a partner is not ranked: %s', async (why, lose) => {
    const { room, ada, bo } = await begin();
    const [first, second] = [room.join(ada), room.join(bo)];
    room.play(10);
    lose(room, second);
    room.solve();
    first.yes();
    expect([await room.settled(), room.lobby.runNote]).toEqual(['unranked', expect.stringMatching(why)]);
  });

  test('a restored room ranks only runs that begin in it, and an upload ranks none', async () => {
    const { room, level, ada } = await begin();
    room.join(ada);
    room.play(30, RIGHT);
    const [restored, upload] = [roomOn(community, level, room.game.state), roomOn(community, CUSTOM_LEVEL)];
    for (const one of [restored, upload]) {
      const player = one.join(ada);
      one.solve();
      player.yes();
    }
    expect([restored.lobby.runStatus, upload.lobby.runStatus]).toEqual(['unranked', '']);
    restored.restart();
    restored.solve();
    expect(restored.lobby.runStatus).toBe('asking');
  });

  test('a ban, a quota and a full server each refuse a post with the cause, and it can be tried again', async () => {
    const settings = { boardsMb: 0 };
    const { room, ada, board } = await begin({ ...community, settings });
    const player = room.join(ada);
    room.solve();
    const attempt = async () => player.yes() ?? `${await room.settled()} ${room.lobby.runNote}`;
    const ban = (isBanned) =>
      query((db) => db.updateTable('profiles').set({ isBanned }).where('id', '=', ada.id).execute());
    expect(await attempt()).toMatch(/^failed .*no room/);
    settings.boardsMb = 1000;
    await ban(1);
    expect(await attempt()).toMatch(/^failed .*banned/);
    await ban(0);
    await query((db) => spendQuota(db, { key: ['runs', ada.id], perDay: Infinity }, BOARD_LIMITS.runsPerProfile));
    expect([await attempt(), await board(1)]).toEqual([expect.stringMatching(/^failed .*300 runs in a day/), []]);
    await query((db) => db.deleteFrom('quotas').execute());
    expect(await attempt()).toBe('posted ');
  });

  test('with the database away, the room says so and plays on', async () => {
    const other = await openCommunity(community.settings);
    const { room, ada } = await begin(other);
    await other.close();
    const player = room.join(ada);
    room.solve();
    player.yes();
    expect([await room.settled(), room.lobby.runNote]).toEqual(['failed', expect.stringMatching(/database is away/)]);
    room.restart();
    room.solve();
    expect(room.lobby.runStatus).toBe('asking');
  });
});
