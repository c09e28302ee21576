// Loaded into each measured server before its own code, so that ours and the baseline are measured by the same lines.

import { matchMaker, Room } from '@colyseus/core';

let [lateness, cpu, since] = [[], process.cpuUsage(), performance.now()];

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
    const [{ user, system }, ms] = [process.cpuUsage(cpu), performance.now() - since];
    const p99LateMs = lateness.sort((a, b) => a - b)[Math.floor(0.99 * lateness.length)];
    [lateness, cpu, since] = [[], process.cpuUsage(), performance.now()];
    return { cores: (user + system) / 1000 / ms, p99LateMs };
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
