// The search for the most rooms with which 99% of ticks are under one tick late.

import { REFUSAL } from '@throughline/netcode';
import { TICK_RATE } from '@throughline/sim';

/** The load grows by this factor until it fails. Then the gap is halved until it is under this share. */
const [GROWTH, PRECISION] = [1.2, 0.04];

/** Milliseconds for which each load is tried. */
const TRY_MS = 3000;

/** The share of their time above which the bots no longer send at a page's rate, which would flatter the server. */
const MAX_BOTS_USE = 0.9;

/** What kept a load from passing, if anything did. It gets a second try, in case of a hiccup. */
async function limitAt(server, rooms) {
  await server.shrinkTo(rooms);
  try {
    await server.growTo(rooms);
  } catch (error) {
    if (error.code === REFUSAL.unavailable) return 'server';
    throw error;
  }
  const tryOnce = async () => {
    const before = performance.eventLoopUtilization();
    const { p99LateMs } = await server.load(TRY_MS);
    if (performance.eventLoopUtilization(before).utilization > MAX_BOTS_USE) return 'bots';
    return p99LateMs < 1000 / TICK_RATE ? null : 'server';
  };
  return (await tryOnce()) && tryOnce();
}

/** Begins at `guess` rooms, and stops after `deadline` if any load has passed. */
export async function mostRooms(server, guess, deadline) {
  let [most, tooMany, limit] = [0, Infinity, null];
  for (let rooms = guess; rooms > most && tooMany > (1 + PRECISION) * most; ) {
    const found = await limitAt(server, rooms);
    if (found) [tooMany, limit] = [rooms, found];
    else most = rooms;
    rooms = tooMany === Infinity ? Math.ceil(GROWTH * most) : (most + tooMany) >> 1;
    if (most > 0 && performance.now() > deadline) break;
  }
  if (limit === null) console.log('The search ran out of time with no late ticks, so roomsPerCore is a lower bound.');
  else if (limit === 'bots') console.log(`The bots could not play ${tooMany} rooms, so roomsPerCore is a lower bound.`);
  else console.log(`Ticks were late with ${tooMany} rooms${most === 0 ? '; is the machine busy?' : '.'}`);
  return most;
}
