// Pairs of players who solve a chamber again and again. They send its solution from a script, one message a tick like a
// browser, and don't predict: that would cost this process four times what it costs the server.

import { Client } from '@colyseus/sdk';
import { Pilot } from '@throughline/campaign';
import { MESSAGE, ROOM_TYPE, writeRequest } from '@throughline/netcode';
import { IDLE, startState, step, TICK_RATE } from '@throughline/sim';
import { readServerMessage, writeClientMessage } from '../../../packages/netcode/src/wire.ts';

/** Ticks by which inputs are sent early, so that a busy machine doesn't spoil a solution. */
const AHEAD_TICKS = 25;

/** Ticks for which a script stands still, while the news of the restart is under way. */
const WAIT_TICKS = 3 * AHEAD_TICKS;

/** Both seats' inputs for each tick after a restart, up to the solve. */
export function scriptOf(chamber) {
  const pilots = [0, 1].map((seat) => new Pilot(chamber, seat));
  const ticks = [];
  let state = step(chamber.level, startState(chamber.level, [0, 1]), [], [{ type: 'restart' }]);
  while (state.solvedTick === null) {
    if (ticks.length > 300 * TICK_RATE) throw new Error(`The solution of ${chamber.id} does not solve it.`);
    ticks.push(pilots.map((pilot) => (ticks.length < WAIT_TICKS ? IDLE : pilot.next(state))));
    state = step(chamber.level, state, ticks.at(-1), []);
  }
  return { id: chamber.id, ticks };
}

async function seatTwo(url, type, options, guestUrl = url) {
  const settle = (room) => {
    room.reconnection.enabled = false;
    room.onMessage('*', () => {});
    return room;
  };
  const first = settle(await new Client(url).create(type, options));
  return [first, settle(await new Client(guestUrl).joinById(first.roomId))];
}

const askForState = (room) => room.sendBytes(MESSAGE.stream, writeClientMessage({ type: 'resync', needsLevel: false }));

/** Calls `send` once for each tick, up to the one that `due` gives. */
function play(rooms, due, send) {
  let sent = null;
  const timer = setInterval(() => {
    const last = Math.floor(due(performance.now()));
    if (Number.isNaN(last)) return;
    for (sent ??= last; sent < last; ) send(++sent);
  }, 1000 / TICK_RATE);
  return () => {
    clearInterval(timer);
    return Promise.all(rooms.map((room) => room.leave()));
  };
}

/** Resolves once the pair is playing, to a function that makes it leave. `tally` counts its runs and its solves. */
export async function playOurs(url, { id, ticks }, tally, guestUrl = url) {
  const rooms = await seatTwo(url, ROOM_TYPE, {}, guestUrl);
  const vote = () => {
    for (const room of rooms) room.sendBytes(MESSAGE.request, writeRequest({ type: 'vote', id }));
  };
  let [heard, phase, startTick, onStart] = [null, 'voting', Infinity, null];
  const started = new Promise((resolve) => {
    onStart = resolve;
  });
  rooms[0].onMessage(MESSAGE.stream, (bytes) => {
    const message = readServerMessage(bytes);
    if (message.type === 'state') {
      if (phase === 'checking') {
        tally.runs++;
        tally.solves += Number(message.state.solvedTick !== null);
      }
      // One vote loads the chamber, and the next restarts it. A state comes in place of frames, so it may hide a restart.
      if (phase !== 'playing' || message.level !== null) {
        phase = 'voting';
        vote();
      }
      return;
    }
    heard = { tick: message.tick, at: performance.now() };
    const restart = message.tickInputs.findLastIndex(({ commands }) => commands.some(({ type }) => type === 'restart'));
    if (restart >= 0) {
      [phase, startTick] = ['playing', message.tick - (message.tickInputs.length - 1 - restart)];
      onStart();
    } else if (phase === 'playing' && message.tick > startTick + ticks.length) {
      phase = 'checking';
      askForState(rooms[0]);
    }
  });
  // The first state may have come before anyone listened, and a server that takes a player for asleep sends no more.
  askForState(rooms[0]);
  // A server that has stalled would ignore inputs from too far ahead.
  const ticksSince = (now) => Math.min(AHEAD_TICKS, ((now - heard.at) * TICK_RATE) / 1000);
  const due = (now) => (heard ? heard.tick + ticksSince(now) + AHEAD_TICKS : Number.NaN);
  const leave = play(rooms, due, (tick) => {
    for (const [seat, room] of rooms.entries()) {
      const inputs = [ticks[tick - startTick - 1]?.[seat] ?? IDLE];
      room.sendBytes(MESSAGE.stream, writeClientMessage({ type: 'inputs', tick, inputs }));
    }
  });
  await started;
  return leave;
}

/** The same keys at the same rate, in the baseline's room. */
export async function playStock(url, { id, ticks }) {
  const [rooms, startedAt] = [await seatTwo(url, 'stock', { chamber: id }), performance.now()];
  const due = (now) => ((now - startedAt) * TICK_RATE) / 1000;
  return play(rooms, due, (tick) => {
    for (const [seat, { moveX, aim, pressed }] of ticks[tick % ticks.length].entries()) {
      rooms[seat].send(0, [moveX, aim, pressed]);
    }
  });
}
