import { chamberNamed, Pilot } from '@throughline/campaign';
import { hashState, IDLE, inputFrom, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Network } from '../../packages/netcode/src/testing/network.ts';

const LEFT = inputFrom({ move: vec(-1, 0) }, 0);

/** Milliseconds of virtual time: twice what the whole solution needs. */
const PATIENCE_MS = 40_000;

test('a third and a fourth player join a chamber half way, and the exit waits for them all', () => {
  const chamber = chamberNamed('top-shelf');
  const network = new Network(chamber.level);
  const { authority, players } = network;
  for (const pilot of [0, 1].map((seat) => new Pilot(chamber, seat))) network.join(100, (state) => pilot.next(state));
  // The scripts can't step over a stranger, so the newcomers come once the way up is open.
  network.run(PATIENCE_MS, () => authority.state.bodies[0]?.crossings > 0);
  players[1].play = () => IDLE;
  network.join(0);
  network.join(250);
  network.run(1000);

  const arrived = () => authority.state.statuses.find((status) => status?.arrived).arrived;
  for (const player of players.slice(1, 3)) player.play = () => LEFT;
  network.run(PATIENCE_MS, () => arrived().length === 3);
  expect([arrived(), authority.state.solvedTick]).toEqual([[0, 1, 2], null]);
  players[3].play = () => LEFT;
  network.run(PATIENCE_MS, () => authority.state.solvedTick !== null).run(1000);
  for (const { replica } of players) {
    const { confirmed } = replica.prediction;
    expect(confirmed.solvedTick).not.toBeNull();
    expect(hashState(confirmed)).toBe(hashState(network.truth.get(confirmed.tick)));
  }
});
