import { BUTTON, hashState, IDLE, loadLevel, MOVE_STEPS, sceneOf, step, TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Authority } from '../authority.ts';
import { linkOf } from '../testing/links.ts';
import { Network } from '../testing/network.ts';
import { writeClientMessage } from '../wire.ts';

const hallOf = (width) =>
  loadLevel({
    format: 1,
    rows: ['#'.repeat(width), ...Array(5).fill(`#${'.'.repeat(width - 2)}#`), '#'.repeat(width)],
    elements: [{ type: 'spawn', at: [3, 1.6] }],
  });

const restless = ({ tick }) => ({
  ...IDLE,
  moveX: tick % 80 < 40 ? MOVE_STEPS : -MOVE_STEPS,
  pressed: tick % 50 === 0 ? BUTTON.fireA : 0,
});

function watched(link, options) {
  const network = new Network(hallOf(20));
  network.join(0, restless);
  network.run(500);
  return { network, ...network.spectate(link, options) };
}

function expectTrue(network, spectator) {
  const { level, before } = spectator.momentAt();
  expect(level.file).toEqual(network.authority.level.file);
  expect(before).toEqual(sceneOf(level, network.truth.get(before.tick), network.inputs.get(before.tick)));
  expect(network.ticks - before.tick).toBeLessThan(0.7 * TICK_RATE);
}

test.each([
  [100, 120],
  ['rough', 240],
  ['bad', 460],
])('on the link %s, a spectator’s time runs evenly, at most %i ms behind the server’s', (link, mostMs) => {
  const { network, spectator, events } = watched(link);
  // It has to meet one stall, and grow its buffer.
  network.run(15_000);
  const times = [];
  network.run(21_000, () => void (network.now % 16 === 0 && times.push(spectator.span.to)));
  const speeds = times.slice(1).map((time, index) => ((time - times[index]) / TICK_RATE) * (1000 / 16));
  expect(Math.min(...speeds)).toBeGreaterThan(0.94);
  expect(Math.max(...speeds)).toBeLessThan(1.06);
  const behindMs = network.now - (1000 * spectator.span.to) / TICK_RATE;
  expect(behindMs).toBeGreaterThan(linkOf(link).delayMs);
  expect(behindMs).toBeLessThan(mostMs);
  expectTrue(network, spectator);

  const truth = [...network.truth.values()].filter(({ tick }) => tick > 31 && tick <= spectator.span.to);
  expect(events.length).toBeGreaterThan(30);
  expect(events).toEqual(truth.flatMap((state) => sceneOf(network.authority.level, state).events));
});

test('a spectator is live again after an outage, after congestion, and in another level', () => {
  let isCongested = false;
  const { network, spectator, down } = watched('rough', { isCongested: () => isCongested });
  down.stalledUntil = network.run(1000).now + 4000;
  expectTrue(network.run(4500), spectator);

  isCongested = true;
  const { messages } = down;
  network.run(1000).authority.load(hallOf(25));
  expect(network.run(1000) && down.messages).toBe(messages);
  isCongested = false;
  expectTrue(network.run(1000), spectator);
  network.authority.load(hallOf(30));
  expectTrue(network.run(1000), spectator);
});

test('a spectator whose state goes wrong is put right', () => {
  const stepper = (level, state, inputs, commands) => step(level, state, state.tick === 70 ? [] : inputs, commands);
  const { network, spectator, up } = watched(100, { stepper });
  expectTrue(network.run(2500), spectator);
  expect(up.messages).toBeGreaterThan(0);
});

test('spectators get the very same bytes, can’t change the game, and get one full state a second however they ask', () => {
  const [game, unwatched] = [new Authority(hallOf(20)), new Authority(hallOf(20))];
  const inboxes = [[], [], []];
  const [nagger] = inboxes.map((inbox) => game.spectatorStream.admit((bytes) => inbox.push(bytes)));
  for (const each of [game, unwatched]) each.command({ type: 'join', seat: 0 });
  for (let tick = 1; tick <= 2 * TICK_RATE; tick++) {
    nagger.receive(writeClientMessage({ type: 'inputs', tick, inputs: [restless({ tick })] }));
    nagger.receive(writeClientMessage({ type: 'resync', needsLevel: false }));
    for (const each of [game, unwatched]) each.tick();
  }
  expect(hashState(game.state)).toBe(hashState(unwatched.state));
  expect(inboxes.map(({ length }) => length)).toEqual([61, 60, 60]);
  expect(inboxes[1].every((bytes, index) => bytes === inboxes[2][index])).toBe(true);
});
