import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { CO_OP_CHAMBERS, Pilot } from '@throughline/campaign';
import {
  GAME_VERSION,
  MESSAGE,
  Replica,
  ROOM_TYPE,
  readTalkEvent,
  SpectatorReplica,
  writeRequest,
} from '@throughline/netcode';
import { IDLE, TICK_RATE } from '@throughline/sim';
import { onTestFinished } from 'vitest';

/** Milliseconds between two looks. Asking a server as often as a variable is read would keep a third of a core busy. */
const LOOK_MS = { here: 10, elsewhere: 60 };

/** Waits for as long as the test may run, and gives the first truthy answer. */
export async function until(holds) {
  for (;;) {
    const look = holds();
    const answer = await look;
    if (answer) return answer;
    await setTimeout(look instanceof Promise ? LOOK_MS.elsewhere : LOOK_MS.here);
  }
}

export const newClaim = () => ({ pass: randomUUID(), page: randomUUID(), attempt: 0, isSecond: false });

const sendRequest = (room, request) => room.sendBytes(MESSAGE.request, writeRequest(request));

/** On the shared server, a room would otherwise play on for the rest of the run. */
const leaveAfterTest = (room) => onTestFinished(() => void (room.connection.isOpen && room.leave()));

/** Longer than any script waits for its partner. */
const STUCK_TICKS = 30 * TICK_RATE;

const withOrder = (input, order) => (order ? { ...input, order } : input);

/** A player with no browser: the real SDK and netcode, and if it `solves`, each chamber's script. The rest are join options. */
export async function seatBot(
  url,
  code = null,
  { solves = false, version = GAME_VERSION, claim = newClaim(), ...rest } = {},
) {
  const [client, options] = [new Client(url), { version, claim, ...rest }];
  const room = await (code
    ? client.joinById(code, options)
    : client[rest.quick ? 'joinOrCreate' : 'create'](ROOM_TYPE, options));
  room.reconnection.enabled = false;
  const pilots = new Map();
  let last = { progress: '', tick: 0 };
  const play = (state, seat) => {
    const chamber = CO_OP_CHAMBERS.find(({ level }) => level.file.name === replica.prediction.level.file.name);
    if (!pilots.has(chamber)) pilots.set(chamber, new Pilot(chamber, seat));
    const pilot = pilots.get(chamber);
    const progress = `${chamber.id} ${state.startTick} ${pilot.goalsMet}`;
    if (progress !== last.progress) last = { progress, tick: state.tick };
    // A stall on a busy machine can make a bot drop its cube, and a script has no way back. It asks to restart, as people do.
    const waited = state.tick - last.tick;
    if (state.solvedTick === null && waited >= STUCK_TICKS && waited % TICK_RATE === 0) bot.vote(chamber.id);
    return pilot.next(state);
  };
  const replica = new Replica(
    (bytes) => room.sendBytes(MESSAGE.stream, bytes),
    (state, seat) => (solves ? play(state, seat) : withOrder(bot.input, bot.orders.shift())),
  );
  room.onMessage(MESSAGE.stream, (bytes) => replica.receive(bytes, performance.now()));
  const heard = [];
  room.onMessage(MESSAGE.talk, (bytes) => heard.push(readTalkEvent(bytes)));
  const timer = setInterval(() => replica.update(performance.now()), 5);
  room.onLeave(() => clearInterval(timer));
  onTestFinished(() => clearInterval(timer));
  leaveAfterTest(room);
  const bot = {
    room,
    replica,
    claim,
    send: (request) => sendRequest(room, request),
    vote: (id) => bot.send({ type: 'vote', id }),
    /** Sends a request, and resolves once the room has handled it. */
    async ask(request) {
      bot.send(request);
      await new Promise((resolve) => room.ping(resolve));
      await bot.ticks(4);
    },
    hasSolved: ({ level }) =>
      replica.prediction.level.file.name === level.file.name && replica.prediction.confirmed.solvedTick !== null,
    /** The room's replies to everyone's talk. */
    heard,
    /** What it holds down, unless it solves. */
    input: IDLE,
    /** For a sandbox. They leave one a tick. */
    orders: [],
    /** Gives the close code. */
    closed: new Promise((resolve) => room.onLeave(resolve)),
    players: () => [...room.state.players.values()].sort((a, b) => a.seat - b.seat),
    /** The seats that have a robot, by the server's word. */
    robots: () => replica.prediction.confirmed.robots.map(({ seat }) => seat),
    xOf: (seat) => replica.prediction.confirmed.bodies.find(({ id }) => id === seat).position.x,
    async ticks(count) {
      const { tick } = replica.prediction.confirmed;
      await until(() => replica.prediction.confirmed.tick >= tick + count);
    },
  };
  await until(() => replica.prediction);
  return bot;
}

/** A watcher with no browser. */
export async function watchBot(url, code, options = {}) {
  const room = await new Client(url).joinById(code, { version: GAME_VERSION, watch: true, ...options });
  room.reconnection.enabled = false;
  leaveAfterTest(room);
  const [watcher, heard] = [new SpectatorReplica((bytes) => room.sendBytes(MESSAGE.stream, bytes)), []];
  room.onMessage(MESSAGE.stream, (bytes) => watcher.receive(bytes, performance.now()));
  room.onMessage(MESSAGE.talk, (bytes) => heard.push(readTalkEvent(bytes)));
  const closed = new Promise((resolve) => room.onLeave(resolve));
  const scene = () => {
    watcher.update(performance.now());
    return watcher.momentAt()?.before;
  };
  await until(scene);
  return { room, scene, heard, closed, send: (request) => sendRequest(room, request) };
}

/** The lines of a server's log that have this message. */
export function logged({ output }, message) {
  const lines = output.stdout.split('\n').slice(0, -1);
  return lines.filter((line) => line.includes(`"msg":"${message}"`)).map((line) => JSON.parse(line));
}
