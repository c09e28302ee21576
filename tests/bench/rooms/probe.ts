// Loaded into each measured server before its own code, so that ours and the baseline are measured by the same lines.

import { matchMaker, Room } from '@colyseus/core';

let [lateness, cpu] = [[], process.cpuUsage()];

const TICK_MS = 1000 / 60;

/** When each room's next tick is due. A tick that was left out makes the rest late, until the figures are next read. */
let dueAt = new WeakMap();

function noteTick(room) {
  const now = performance.now();
  const due = Math.min(now, dueAt.get(room) ?? now);
  lateness.push(now - due);
  dueAt.set(room, due + TICK_MS);
}

// The baseline ticks by Colyseus's timestep. Our rooms have none, and end each tick with a patch.
const { setFixedTimestep, broadcastPatch } = Room.prototype;
Room.prototype.setFixedTimestep = function (step, ...rest) {
  const watched = (context) => {
    step(context);
    noteTick(this);
  };
  setFixedTimestep.call(this, watched, ...rest);
};
Room.prototype.broadcastPatch = function () {
  if (!this._simulationInterval) noteTick(this);
  return broadcastPatch.call(this);
};

const ANSWERS = {
  rooms: () => matchMaker.stats.local.roomCount,
  /** Since it was last asked. */
  load() {
    const [{ user, system }, ticks] = [process.cpuUsage(cpu), lateness.length];
    const p99LateMs = lateness.sort((a, b) => a - b)[Math.floor(0.99 * ticks)];
    [lateness, cpu, dueAt] = [[], process.cpuUsage(), new WeakMap()];
    return { cpuMs: (user + system) / 1000, ticks, p99LateMs, residentMb: process.memoryUsage.rss() / 1e6 };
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
