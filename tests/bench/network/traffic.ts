// One player's bandwidth, in kbit/s.

import assert from 'node:assert';
import { isAsleep } from '@throughline/sim';
import { RUN_MS, start } from './halls.ts';
import { schemaSync } from './schema-sync.ts';

/** Bytes that Colyseus puts before each of our messages. */
const ENVELOPE = 2;

/** Bytes of IP, TCP, TLS and WebSocket headers on a packet. Each message is taken to be one. */
const HEADERS = 80;

function ratesOf({ bytes, messages }, ms) {
  return {
    payload: (8 * bytes) / ms,
    total: (8 * (bytes + HEADERS * messages)) / ms,
    perSecond: (1000 * messages) / ms,
  };
}

/** Measures what is sent during `run`. `schema` gives what the baseline would have sent down. */
function measure(network, { up, down }, run) {
  const [startedAt, from] = [network.now, network.ticks];
  for (const wire of [up, down]) Object.assign(wire, { bytes: 0, messages: 0 });
  run();
  const ms = network.now - startedAt;
  const rates = ({ bytes, messages }) => ratesOf({ bytes: bytes + ENVELOPE * messages, messages }, ms);
  const schema = () => ratesOf(schemaSync([...network.truth.values()].slice(from), network.inputs), ms);
  return { up: rates(up), down: rates(down), schema };
}

/** With two restless players, and cubes that never rest. */
export function restlessTraffic(build, bodies) {
  const { network, players } = start(build, 100, { cubes: bodies - 2 });
  const traffic = measure(network, players[0], () => network.run(RUN_MS / 3));
  assert(!network.authority.state.bodies.slice(2).some(isAsleep), 'the cubes must keep moving');
  return traffic;
}

/** While two players solve the first co-op chamber. */
export function chamberTraffic({ campaign: { FIRST_CO_OP_CHAMBER, Pilot }, Network }) {
  const network = new Network(FIRST_CO_OP_CHAMBER.level);
  const pilots = [0, 1].map((seat) => new Pilot(FIRST_CO_OP_CHAMBER, seat));
  const [player] = pilots.map((pilot) => network.join(100, (state) => pilot.next(state)));
  const isSolved = () => network.authority.state.solvedTick !== null;
  const traffic = measure(network.run(500), player, () => network.run(RUN_MS, isSolved));
  assert(isSolved(), 'the chamber must be solved');
  return traffic;
}
