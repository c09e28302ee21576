import { Pilot } from '@throughline/campaign';
import { hashState } from '@throughline/sim';
import { expect } from 'vitest';
import { Network } from '../../packages/netcode/src/testing/network.ts';

export const ALL_LINKS = [0, 100, 250, 'rough', 'bad'];

/** Milliseconds of virtual time: several times what a solution needs. */
const PATIENCE_MS = 180_000;

/** Two clients play a chamber's solution in virtual time, each seeing only its own predicted state. */
export function playOver(chamber, link, { seed = 1, steppers = [] } = {}) {
  const network = new Network(chamber.level, seed);
  const players = [0, 1].map((seat) => {
    const pilot = new Pilot(chamber, seat);
    return network.join(link, (state) => pilot.next(state), { stepper: steppers[seat] });
  });
  network.run(PATIENCE_MS, () => network.authority.state.solvedTick !== null).run(1000);
  return { network, players };
}

export function expectSolvedInStep(chamber, link, seed) {
  const { network, players } = playOver(chamber, link, { seed });
  for (const { replica, events } of players) {
    const { confirmed } = replica.prediction;
    expect(confirmed.solvedTick).not.toBeNull();
    expect(hashState(confirmed)).toBe(hashState(network.truth.get(confirmed.tick)));
    expect(replica.stats(network.now).resyncs).toBe(0);
    expect(events.filter(({ type }) => type === 'solved')).toHaveLength(1);
  }
}
