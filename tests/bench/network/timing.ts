// Whether inputs arrive in time, and what that costs in delay.

import { TICK_RATE } from '@throughline/sim';
import { meanOf, sumOf } from '../measure.ts';
import { calmPlayer, RUN_MS, start } from './halls.ts';

const TICK_MS = 1000 / TICK_RATE;

const SEEDS = [1, 2, 3];

/** Each player's figures for one run. */
function runOn(build, link, seed) {
  const { network, players } = start(build, link, { cubes: 0, seed, player: calmPlayer });
  const counts = ({ connection, replica }) => ({ ...connection.health(), ...replica.stats(network.now) });
  const runs = players.map((player) => ({ player, before: counts(player), queued: 0, unconfirmed: 0 }));
  network.run(RUN_MS, () => {
    for (const run of runs) {
      const { state, confirmed } = run.player.replica.prediction;
      run.queued += run.player.connection.health().queued;
      run.unconfirmed += state.tick - confirmed.tick;
    }
  });
  return runs.map(({ player, before, queued, unconfirmed }) => {
    const gained = (name) => counts(player)[name] - before[name];
    // One input comes in each tick, so the mean number that are waiting is the mean wait in ticks.
    return {
      latePercent: (100 * gained('lateInputs')) / gained('inputs'),
      corrections: gained('corrections'),
      queueMs: (queued / RUN_MS) * TICK_MS,
      confirmMs: (unconfirmed / RUN_MS) * TICK_MS,
    };
  });
}

export function timingOn(build, link) {
  const runs = SEEDS.flatMap((seed) => runOn(build, link, seed));
  const all = (name) => runs.map((run) => run[name]);
  return {
    latePercent: meanOf(all('latePercent')),
    corrections: sumOf(all('corrections')),
    queueMs: meanOf(all('queueMs')),
    confirmMs: meanOf(all('confirmMs')),
  };
}
