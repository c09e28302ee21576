import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { fakeGamepads, Gamepad } from '../support/gamepad.ts';
import { sharedServer } from '../support/throughline.ts';

async function open(path) {
  const url = sharedServer();
  const player = await Player.open(url + path, undefined, { prepare: fakeGamepads });
  return [player, new Gamepad(player.page)];
}

test('a gamepad alone gets from the home screen into a game, plays, and changes its own buttons', async () => {
  const [player, pad] = await open('/');
  await player.button('Play solo').waitFor();
  await pad.tap('Down', 'Down', 'Down', 'Down');
  expect(await player.focused()).toBe('Play solo');
  expect(await player.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe('solid');
  await pad.tap('A');
  const hud = player.page.getByRole('region', { name: 'Controls' });
  expect(await hud.textContent()).toMatch(/^Left stickRunAJumpLTPortalRTPortalHold R3Close portalsXGrab/);

  await pad.set({ axes: [0.1, 0, -1, 0] });
  await pad.tap('LT');
  await player.until(({ portals }) => portals.some(({ at }) => at.x === 1));
  expect((await player.scene()).bodies[0].position.x).toBeCloseTo(12);
  await pad.set({ axes: [-1, 0, 0, 0] });
  await player.until(({ bodies }) => bodies[0].position.x < 11.5);
  await pad.set({ axes: [0, 0, 0, 0] });

  // One button respawns when it is tapped, and restarts when it is held.
  await pad.tap('Back');
  await player.until(({ bodies }) => bodies[0].position.x > 11.9);
  expect((await player.scene()).startTick).toBe(0);
  await pad.set({ held: ['Back'] });
  await player.until(({ startTick }) => startTick > 0);
  await pad.set({ held: [] });

  await pad.tap('Start', 'Down', 'Down', 'A', 'Right', 'Right', 'A', 'Down', 'Right', 'Right');
  expect(await player.focused()).toBe('Swap robot: Y');
  await pad.tap('A', 'X', 'B');
  expect(await player.focused()).toBe('Settings');
  await pad.tap('B');
  expect(await hud.textContent()).toMatch(/YGrab.*XSwap robot/);
  player.expectNoComplaints();
});

test('two people share a machine, and a robot stops when its gamepad is unplugged', async () => {
  const [player, pad] = await open('/duo');
  const asking = player.page.getByText('connect a gamepad');
  await asking.waitFor();
  await pad.set({ axes: [0.5, 0, 1, 0] });
  await asking.waitFor({ state: 'detached' });
  await pad.tap('RT');
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 11 && bodies[1].position.x > 17);
  await pad.set({ connected: false });
  await asking.waitFor();
  await player.stopped(1);
  await player.shoot('left', 1, 2);
  expect((await player.scene()).portals.map(({ owner, at }) => [owner, at.x]).sort()).toEqual([
    [0, 1],
    [1, 27],
  ]);

  await pad.set({ connected: true, axes: [0, 0, 0, 0] });
  const second = new Gamepad(player.page, 1);
  await second.set({ axes: [0, 0, 0, -1] });
  await player.until(({ robots }) => robots[0].aim.y > 0.99 && robots[1].aim.x > 0.99);
  player.expectNoComplaints();
});
