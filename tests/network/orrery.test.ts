import { Pilot } from '@throughline/campaign';
import { hashState } from '@throughline/sim';
import { expect, test } from 'vitest';
import { ORRERY_TOUR } from '../../packages/campaign/src/testing/orrery-tour.ts';
import { Network } from '../../packages/netcode/src/testing/network.ts';

test('at 250 ms, a robot goes through hour, colour, pace and a moving portal with no correction', () => {
  const [network, pilot] = [new Network(ORRERY_TOUR.level), new Pilot(ORRERY_TOUR, 0)];
  const { replica } = network.join(250, (state) => pilot.next(state));
  network.run(60_000, () => pilot.goal === undefined).run(1000);
  const { confirmed } = replica.prediction;
  expect(pilot.goal?.label).toBeUndefined();
  expect(hashState(confirmed)).toBe(hashState(network.truth.get(confirmed.tick)));
  expect(replica.stats(network.now)).toMatchObject({ corrections: 0, resyncs: 0 });
});
