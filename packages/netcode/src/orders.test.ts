import { hashState, IDLE, loadLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Network } from './testing/network.ts';

const rows = ['#'.repeat(42), ...Array(10).fill(`#${'.'.repeat(40)}#`), '#'.repeat(42)];
const elements = [{ type: 'cube', at: [20, 1.4] }, ...[3, 5, 7, 9].map((x) => ({ type: 'spawn', at: [x, 1.6] }))];
const level = loadLevel({ format: 1, rows, elements });
const CUBE = 4;

/** Gives these orders, one a tick. */
const ordering = (orders) => () => {
  const order = orders.shift();
  return order ? { ...IDLE, order } : IDLE;
};

test('an order shows on its own screen at once, and four players who all give them end on one state', () => {
  const network = new Network(level);
  const players = [250, 100, 'rough', 0].map((link) => network.join(link));
  network.run(3000);
  const orders = [
    { type: 'spawn', thing: 'ball', at: [25.123, 8] },
    { type: 'gravity', gravity: 4.5 },
    { type: 'paint', tile: '^', from: [22, 0], to: [30, 0] },
    { type: 'gun', widths: [1, 3], efficiency: 120, turnsGravity: true, handedness: 'flip' },
  ];
  for (const player of players) player.play = ordering([orders[player.seat]]);
  network.run(40);
  expect([players[0].replica.prediction.state.spawned, network.authority.state.spawned]).toEqual([1, 0]);

  network.run(2000);
  const { tweaks, spawned } = network.authority.state;
  expect([spawned, tweaks.gravity, tweaks.rows.at(-1)[25], tweaks.guns[3].efficiency]).toEqual([1, 4.5, '^', 120]);
  for (const { replica, connection, events } of players) {
    const { confirmed } = replica.prediction;
    expect(hashState(confirmed)).toBe(hashState(network.truth.get(confirmed.tick)));
    expect([connection.health().repairs, events.filter(({ type }) => type === 'spawn').length]).toEqual([0, 1]);
  }
  const late = network.join(100, undefined, { seat: 3 });
  players[3].connection.close();
  network.run(1000);
  expect(late.replica.prediction.confirmed.tweaks).toEqual(tweaks);
});

test('a drag through a long stall is still released', () => {
  const network = new Network(level);
  const me = network.join(100);
  network.run(3000);
  const drags = Array.from({ length: 40 }, (_, tick) => ({ type: 'drag', body: CUBE, to: [20, 3 + tick / 10] }));
  me.play = ordering([...drags, { type: 'release' }]);
  me.up.stalledUntil = network.now + 850;
  const tethers = new Set([...network.run(2000).truth.values()].map(({ robots }) => robots[0].tether?.to.y));
  expect([...tethers]).toEqual([undefined, 6.9]);
  expect(network.authority.state.robots[0].tether).toBeNull();
});
