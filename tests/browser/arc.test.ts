import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';

test('T shows the arc of a robot in flight, through its portals, and hides it again', async () => {
  const url = sharedServer();
  const player = await Player.open(`${url}/solo`);
  const { page } = player;
  const taught = (text) => page.getByRole('region', { name: 'Controls' }).getByText(text).waitFor();
  const arcs = () => page.evaluate(() => window.throughline.shown().arcs);
  await taught('Show arc');
  await page.keyboard.press('KeyT');
  await taught('Hide arc');
  await player.frames(2);
  expect(await arcs()).toEqual([]);

  // A portal overhead and one underfoot keep the robot falling, however slowly frames come.
  const { x } = (await player.scene()).bodies[0].position;
  await player.shoot('left', x, 8);
  await player.shoot('right', x, 1);
  await player.until(({ bodies }) => bodies[0].crossings > 0);
  const [{ body, speed, energy, legs, crossings }] = await arcs();
  expect(body.id).toBe(0);
  expect(speed).toBeCloseTo(Math.hypot(body.velocity.x, body.velocity.y), 9);
  expect(energy).toBeCloseTo((body.mass * speed ** 2) / 2, 6);
  expect(legs).toHaveLength(crossings.length + 1);
  expect(crossings[0].at.y).toBeCloseTo(8);

  await page.keyboard.press('KeyT');
  await page.waitForFunction(() => window.throughline.shown().arcs.length === 0);
  player.expectNoComplaints();
});
