import { bodyOf, direction, distance, inputFrom, loadLevel, sceneAt, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Network } from './testing/network.ts';

const rows = ['#'.repeat(22), ...Array(6).fill(`#${'.'.repeat(20)}#`), '#'.repeat(22)];
const levelWith = (partnerAt, ...elements) =>
  loadLevel({
    format: 1,
    rows,
    elements: [...[3, partnerAt].map((x) => ({ type: 'spawn', at: [x, 1.6] })), ...elements],
  });

/** Radians a tick. */
const TURN = 0.05;
const sweep = ({ tick }) => inputFrom({ aim: direction(TURN * tick), held: tick % 9 < 4 ? ['fireA', 'jump'] : [] }, 0);

test('beside a partner who only aims and holds buttons down, no tick is simulated twice', () => {
  const [network, ticks] = [new Network(levelWith(15)), []];
  network.join(250, undefined, { stepper: (...given) => ticks.push(given[1].tick) && step(...given) });
  network.join(250, sweep);
  network.run(2000);
  ticks.length = 0;
  network.run(3000);
  expect(ticks.length).toBeGreaterThan(170);
  expect(new Set(ticks).size).toBe(ticks.length);
});

test.each([5, 15])('the aim of a partner at x = %d turns evenly, for a player and for a spectator', (partnerAt) => {
  const network = new Network(levelWith(partnerAt));
  const { replica } = network.join(150);
  network.join(150, sweep);
  const { spectator } = network.spectate(150);
  network.run(3000);
  const frames = [];
  network.run(2000, () => {
    const moments = network.now % 8 === 0 && [replica.moment(network.now), spectator.momentAt()];
    if (moments) frames.push(moments.map((moment) => sceneAt(moment).robots[1].aim));
  });
  const turnInAFrame = (TURN * 8 * 60) / 1000;
  const speeds = frames
    .slice(1)
    .flatMap((aims, at) => aims.map((aim, who) => distance(aim, frames[at][who]) / turnInAFrame));
  expect(Math.min(...speeds)).toBeGreaterThan(0.7);
  expect(Math.max(...speeds)).toBeLessThan(1.3);
});

test('a robot whose player rejoins goes on holding its load the same way', () => {
  const network = new Network(levelWith(15, { type: 'cube', at: [4.5, 1.5] }));
  const first = network.join(50, ({ tick }) => inputFrom({ aim: vec(0, 1), pressed: tick === 30 ? ['grab'] : [] }, 0));
  network.run(1500);
  first.connection.close();
  network.run(200).join(50, (_, aim) => inputFrom({}, aim), { seat: 0 });
  const heights = [];
  network.run(1000, () => void heights.push(bodyOf(network.authority.state, 6).position.y));
  expect(Math.min(...heights)).toBeGreaterThan(2.7);
});
