// How truly a distant partner is drawn, at a round trip of 250 ms.

import { bodyOf, distance, IDLE, inputFrom, TICK_RATE, vec } from '@throughline/sim';
import { distanceToSegment } from '../../../packages/sim/src/maths/polygon.ts';
import { meanOf, percentile } from '../measure.ts';
import { calmPlayer, RUN_MS, start } from './halls.ts';

const FRAME_MS = 16;

/** The scene that a player is shown in each frame, and the server's tick then. */
function film({ sim }, network, { replica }, ms) {
  const frames = [];
  network.run(ms, () => {
    if (network.now % FRAME_MS === 0)
      frames.push({ scene: sim.sceneAt(replica.moment(network.now)), tick: network.ticks });
  });
  network.run(1100);
  return frames;
}

/** Metres from a point to the line that the partner moved along in a tick. Through a portal, only its end counts. */
function gapToPath(point, truth, tick) {
  const [from, to] = [tick - 1, tick].map((when) => bodyOf(truth.get(when), 1));
  const isLine = from.crossings === to.crossings && distance(from.position, to.position) > 0;
  return isLine ? distanceToSegment(point, from.position, to.position) : distance(point, to.position);
}

/** Metres from where the partner is drawn to the nearest place that they really were within a second of then. */
export function partnerOvershootM(build) {
  const { network, players } = start(build, 250, { cubes: 0, player: calmPlayer });
  const gaps = film(build, network, players[0], RUN_MS).map(({ scene, tick }) =>
    Math.min(
      ...Array.from({ length: 2 * TICK_RATE + 1 }, (_, step) =>
        gapToPath(scene.bodies[1].position, network.truth, tick - TICK_RATE + step),
      ),
    ),
  );
  return percentile(gaps, 0.99);
}

/** Milliseconds by which a running partner is drawn behind where they really are at the tick that the player sees. */
export function partnerLagMs(build) {
  const rows = ['#'.repeat(130), ...Array(4).fill(`#${'.'.repeat(128)}#`), '#'.repeat(130)];
  const elements = [2, 12].map((x) => ({ type: 'spawn', at: [x, 1.6] }));
  const network = new build.Network(build.sim.loadLevel({ format: 1, rows, elements }));
  const [player] = [() => IDLE, () => inputFrom({ move: vec(1, 0) }, 0)].map((play) => network.join(250, play));
  const lags = film(build, network.run(3000), player, 8000).map(({ scene }) => {
    const { position, velocity } = bodyOf(network.truth.get(Math.floor(scene.tick)), 1);
    return (position.x - scene.bodies[1].position.x) / velocity.x + (scene.tick % 1) / TICK_RATE;
  });
  return 1000 * meanOf(lags);
}
