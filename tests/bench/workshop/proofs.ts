// How late a real server's ticks are while it checks proofs without a pause, and while it checks none.

import assert from 'node:assert';
import { randomBytes } from 'node:crypto';
import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { requestFor, WORKSHOP_API } from '@throughline/netcode/community';
import { TICK_RATE } from '@throughline/sim';
import { CORRIDOR, game, RIGHT } from '../../../packages/replay/src/testing/corridor.ts';
import { median } from '../measure.ts';
import { scriptOf } from '../rooms/bots.ts';
import { launchOurs } from '../rooms/servers.ts';

const ROOMS = Number(process.env.BENCH_ROOMS ?? 4);
const SPELLS = { count: 4, ms: 2500 };

/** Two robots pace about for nine minutes, near the longest that a proof may be, and then leave. */
function longProof() {
  const played = game({ seats: [0, 1] });
  const left = { ...RIGHT, moveX: -RIGHT.moveX };
  for (let second = 0; second < 9 * 60; second++)
    played.play(TICK_RATE / 2, [RIGHT, RIGHT]).play(TICK_RATE / 2, [left, left]);
  return played
    .play(3 * TICK_RATE, [RIGHT, RIGHT])
    .finish()
    .toString('base64');
}

export async function measureProofs(dataDir) {
  const proof = longProof();
  const server = await launchOurs(CO_OP_CHAMBERS.slice(0, 2).map(scriptOf), { runs: 0, solves: 0 }, dataDir);
  const proofTimes = [];
  const publish = async () => {
    const [secret, start] = [randomBytes(16).toString('hex'), performance.now()];
    const { path, ...init } = requestFor(WORKSHOP_API.publish, { level: JSON.stringify(CORRIDOR), proof }, secret);
    const response = await fetch(new URL(path, server.url), init);
    assert(response.ok, await response.text());
    proofTimes.push(performance.now() - start);
  };
  try {
    await server.growTo(ROOMS);
    const [idle, checking] = [[], []];
    for (let spell = 0; spell < SPELLS.count; spell++) {
      idle.push((await server.load(SPELLS.ms)).p99LateMs);
      let isOver = false;
      const posting = (async () => {
        while (!isOver) await publish();
      })();
      checking.push((await server.load(SPELLS.ms)).p99LateMs);
      isOver = true;
      await posting;
    }
    return {
      proofMs: median(proofTimes),
      proofsChecked: proofTimes.length,
      p99LateMs: median(checking),
      idleP99LateMs: median(idle),
    };
  } finally {
    await server.shrinkTo(0);
    await server.stop();
  }
}
