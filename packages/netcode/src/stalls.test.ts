import { bodyOf, inputFrom, loadLevel, sceneAt, vec } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { Network } from './testing/network.ts';

const rows = ['#'.repeat(122), ...Array(4).fill(`#${'.'.repeat(120)}#`), '#'.repeat(122)];
const level = loadLevel({ format: 1, rows, elements: [3, 20].map((x) => ({ type: 'spawn', at: [x, 1.6] })) });

const STALLS = {
  'the server': (network, _, until) => Object.assign(network, { stalledUntil: until }),
  'the link': (_, { up, down }, until) => [up, down].map((wire) => Object.assign(wire, { stalledUntil: until })),
  'the way up': (_, { up }, until) => Object.assign(up, { stalledUntil: until }),
  'the page': (_, player, until) => Object.assign(player, { frozenUntil: until }),
};

/** The mean of `read` over the next fifth of a second. */
function meanOf(network, read) {
  let sum = 0;
  network.run(200, () => {
    sum += read();
  });
  return sum / 200;
}

describe.each(Object.keys(STALLS))('two seconds after a stall of %s', (what) => {
  function start() {
    const network = new Network(level);
    const [me, partner] = [0, 1].map(() => network.join(100, undefined, { wakeMs: 16 }));
    network.run(2000);
    const stall = (ms) => {
      STALLS[what](network, me, network.now + ms);
      network.run(ms + 2000);
    };
    return { network, me, partner, stall };
  }

  // The server makes up half a second, so the first two leave a page too little ahead for its clock to jump.
  test.each([700, 850, 1000, 1500, 5000])('for %d ms, a page has its usual lead, and no input is late', (ms) => {
    const { network, me, stall } = start();
    const lead = () => meanOf(network, () => me.replica.prediction.state.tick - network.ticks);
    const usual = lead();
    stall(ms);
    const { lateInputs } = me.connection.health();
    expect(Math.abs(lead() - usual)).toBeLessThan(2);
    network.run(2000);
    expect(me.connection.health().lateInputs).toBe(lateInputs);
  });

  test('for 5 s, a distant partner is drawn no further behind than before', () => {
    const { network, me, partner, stall } = start();
    const drawnX = () => sceneAt(me.replica.moment(network.now)).bodies[1].position.x;
    const metresBehind = () => meanOf(network, () => bodyOf(network.authority.state, 1).position.x - drawnX());
    partner.play = () => inputFrom({ move: vec(1, 0) }, 0);
    network.run(500);
    const usual = metresBehind();
    stall(5000);
    expect(bodyOf(network.authority.state, 1).velocity.x).toBeGreaterThan(5);
    expect(metresBehind()).toBeLessThan(usual + 0.3);
  });
});
