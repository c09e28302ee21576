// Loaded into each measured server before its own code, so that ours and the baseline are measured by the same lines.

import { matchMaker, Room } from '@colyseus/core';

let [lateness, cpu] = [[], process.cpuUsage()];

const { setFixedTimestep } = Room.prototype;
Room.prototype.setFixedTimestep = function (step, ...rest) {
  const watched = (context) => {
    // By how much the room's timer overshot one tick.
    lateness.push(Math.max(0, this.clock.deltaTime - context.dtMs));
    step(context);
  };
  setFixedTimestep.call(this, watched, ...rest);
};

const ANSWERS = {
  rooms: () => matchMaker.stats.local.roomCount,
  /** Since it was last asked. */
  load() {
    const [{ user, system }, ticks] = [process.cpuUsage(cpu), lateness.length];
    const p99LateMs = lateness.sort((a, b) => a - b)[Math.floor(0.99 * ticks)];
    [lateness, cpu] = [[], process.cpuUsage()];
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
