// How often a page rolls back at a round trip of 250 ms, and how long that takes.

import { direction, inputFrom } from '@throughline/sim';
import { meanOf, percentile } from '../measure.ts';
import { RUN_MS, start } from './halls.ts';

/** Milliseconds of virtual time that one build plays before the other has its turn. */
const TURN_MS = 500;

/** Rollbacks in 20 s, beside a partner who does nothing but move the mouse. */
export function aimOnlyRollbacks(build) {
  let [rollbacks, lastTick] = [0, -1];
  const stepper = (level, state, ...rest) => {
    rollbacks += Number(state.tick <= lastTick);
    lastTick = state.tick;
    return build.sim.step(level, state, ...rest);
  };
  const partner = ({ tick }) => inputFrom({ aim: direction(tick / 20) }, 0);
  const { network } = start(build, 250, { partner, stepper });
  rollbacks = 0;
  network.run(RUN_MS / 3);
  return rollbacks;
}

/** Real milliseconds to take one message, with two restless players. The first of two runs is for the compiler. */
export function* messageTimes(build) {
  const times = [];
  for (let run = 0; run < 2; run++) {
    const { network, players } = start(build, 250);
    const { replica } = players[0];
    const take = replica.take.bind(replica);
    replica.take = (...given) => {
      const begun = performance.now();
      take(...given);
      if (run > 0) times.push(performance.now() - begun);
    };
    for (let played = 0; played < RUN_MS; played += TURN_MS) yield void network.run(TURN_MS);
  }
  return { rollbackMs: percentile(times, 0.99), meanMessageMs: meanOf(times) };
}
