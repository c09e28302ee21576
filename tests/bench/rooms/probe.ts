// Loaded into each measured server before its own code, so that ours and the baseline are measured by the same lines.

import { matchMaker, Room } from '@colyseus/core';

/** For each tick that a game has really played, the milliseconds by which it was late. */
let lateness = [];
let [cpu, readAt] = [process.cpuUsage(), performance.now()];

const TICK_MS = 1000 / 60;

/** When each room's last ticks were due. A tick that was left out makes the rest late, until the figures are next read. */
let dueAt = new WeakMap();

/** Ticks that are played and sent together are due together: `count` ticks after those before them. */
function noteTicks(room, count) {
  const now = performance.now();
  const due = Math.min(now, (dueAt.get(room) ?? now) + count * TICK_MS);
  for (let tick = 0; tick < count; tick++) lateness.push(now - due);
  dueAt.set(room, count > 0 ? due : undefined);
}

// The baseline ticks by Colyseus's timestep. Our rooms end each turn with a patch, and their game counts its ticks.
const { setFixedTimestep, broadcastPatch } = Room.prototype;
const lastTick = new WeakMap();
Room.prototype.setFixedTimestep = function (step, ...rest) {
  const watched = (context) => {
    step(context);
    noteTicks(this, 1);
  };
  setFixedTimestep.call(this, watched, ...rest);
};
Room.prototype.broadcastPatch = function () {
  if (!this._simulationInterval) {
    const { tick } = this.game.state;
    noteTicks(this, tick - (lastTick.get(this) ?? 0));
    lastTick.set(this, tick);
  }
  return broadcastPatch.call(this);
};

// A server stops taking rooms before it is full, by this measure. The benchmark must go on until it is.
performance.eventLoopUtilization = () => ({ active: 0, idle: 0, utilization: 0 });

const ANSWERS = {
  rooms: () => matchMaker.stats.local.roomCount,
  /** Since it was last asked. */
  load() {
    const [{ user, system }, ticks, ms] = [process.cpuUsage(cpu), lateness.length, performance.now() - readAt];
    const p99LateMs = lateness.sort((a, b) => a - b)[Math.floor(0.99 * ticks)];
    [lateness, cpu, readAt, dueAt] = [[], process.cpuUsage(), performance.now(), new WeakMap()];
    return { cpuMs: (user + system) / 1000, ms, ticks, p99LateMs, residentMb: process.memoryUsage.rss() / 1e6 };
  },
  mb() {
    lateness = [];
    // Buffers are freed by the collection after the one that finds them.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  },
};

process.on('message', (question) => process.send(ANSWERS[question]()));
process.on('disconnect', () => process.exit());
