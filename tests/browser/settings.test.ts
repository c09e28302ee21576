import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { SOFTWARE_WEBGL } from '../support/chromium.ts';
import { sharedServer } from '../support/throughline.ts';

async function open(path, prepare) {
  const url = sharedServer();
  return Player.open(url + path, undefined, { prepare });
}

const hudOf = ({ page }) => page.getByRole('region', { name: 'Controls' }).textContent();

async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function stepTo(player, arrow, name) {
  await press(player, arrow);
  // In a row of choices, an arrow key lands on the nearest, so such a row may be named by its group.
  const group = await player.page.evaluate(() => document.activeElement.closest('fieldset')?.ariaLabel ?? '');
  expect(`${group} ${await player.focused()}`).toContain(name);
}

test('settings are changed by keyboard alone, and outlast a reload', async () => {
  const player = await open('/');
  const { page } = player;
  await player.button('Settings').waitFor();
  await press(player, 'ArrowDown', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  const order = [
    'Master volume',
    'Effects',
    'Ambience',
    'Music',
    'Solo game speed',
    'Story',
    'Auto',
    'View depth',
    'Light quality',
    'Reduced motion',
  ];
  for (const name of [...order, 'Reset page', 'Game']) await stepTo(player, 'ArrowDown', name);
  for (const name of ['Reset page', ...order.toReversed().slice(0, 3)]) await stepTo(player, 'ArrowUp', name);
  await press(player, 'ArrowUp');
  for (const name of order.toReversed().slice(4)) await stepTo(player, 'ArrowUp', name);
  await press(player, 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'Space', 'ArrowDown');
  await stepTo(player, 'ArrowRight', 'Left, also: ←');
  await press(player, 'Enter', 'Escape', 'Enter', 'Tab');
  expect(await page.getByRole('status').textContent()).toBe('Tab is kept for the browser; choose another.');
  await press(player, 'ArrowLeft', 'Space', 'KeyJ');
  expect(await player.focused()).toBe('Left: J');
  await press(player, 'Escape');
  expect(await player.focused()).toBe('Settings');

  await page.reload();
  await player.button('Play solo').click();
  expect(await hudOf(player)).toMatch(/^JDRun/);
  await player.hold('KeyJ', ({ bodies }) => bodies[0].position.x < 11);
  await press(player, 'Escape');
  await player.button('Settings').click();
  expect(await page.getByLabel('Master volume').inputValue()).toBe('0.7');

  await player.button('Keyboard').click();
  await player.button('First portal: Left click').click();
  await player.button('First portal: Left click').click({ button: 'right' });
  await player.button('Second portal: Left click').waitFor();
  await player.button('Reset page').click();
  await page.mouse.click(5, 5);
  await player.button('Resume').click();
  expect(await hudOf(player)).toMatch(/^ADRunSpaceJumpLeft click/);
  player.expectNoComplaints();
});

test('Reset page keeps the name, and a backup brings everything back to a browser that was cleared', async () => {
  const player = await open('/');
  const { page } = player;
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await page.evaluate(() => {
    localStorage['throughline.settings'] = '{"format":1,"name":"Ada","viewDepth":3}';
    localStorage['throughline.level.a'] = 'a level';
    dispatchEvent(new StorageEvent('storage'));
  });
  await player.button('Settings').click();
  await player.button('Reset page').click();
  const before = await stored();
  expect(before['throughline.settings']).toBe('{"format":1,"name":"Ada"}');
  await player.button('Backup').click();
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Save a backup').click()]);
  await page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage'));
  });
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.button('Restore a backup').click()]);
  await picker.setFiles(await download.path());
  await page.getByText('Restored 1 level').waitFor();
  expect(await stored()).toEqual(before);
  player.expectNoComplaints();
});

test('with storage blocked the game plays, on AZERTY and a trackpad, and lets go of keys that it would lose', async () => {
  const player = await open('/solo?chamber=top-shelf', () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyA: 'q', KeyQ: 'a' }));
  });
  const { page } = player;
  expect(await hudOf(player)).toMatch(/^QDRun.*ASwap robot/);
  await player.aim(12, 8);
  await press(player, 'Digit1');
  await player.aim(20, 8);
  await press(player, 'Digit2');
  await player.until(({ portals }) => portals.length === 2);

  for (const [key, loss] of [
    ['KeyA', 'blur'],
    ['KeyD', 'contextmenu'],
  ]) {
    await page.keyboard.down(key);
    await player.until(({ bodies }) => Math.abs(bodies[0].velocity.x) > 1);
    await page.evaluate((type) => dispatchEvent(new Event(type)), loss);
    await player.stopped(0);
    // A wall would have stopped it as well.
    expect(Math.abs((await player.scene()).bodies[0].position.x - 14)).toBeLessThan(11);
  }
  await press(player, 'Escape');
  await player.button('Settings').click();
  await page.getByText('This browser blocks storage').waitFor();
  player.expectNoComplaints();
});

test('a room, its link and the lab work outside a secure context, as on a LAN', async () => {
  // The name leads to the test's own server, but the browser trusts it no more than a LAN address.
  const flags = [...SOFTWARE_WEBGL, '--host-resolver-rules=MAP lan.test 127.0.0.1'];
  const url = sharedServer();
  const origin = url.replace(/\/\/[^:]+/, '//lan.test');
  const player = await Player.open(origin, undefined, {
    flags,
    prepare: () => delete Navigator.prototype.getGamepads,
  });
  const { page } = player;
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.button('Create room').click();
  await player.button('Copy link').click();
  await player.button('Copied').waitFor();
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 11);

  // With no way to ask for the layout, it is learnt from the first key.
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' })));
  expect(await hudOf(player)).toMatch(/^QDRun/);
  await page.goto(`${origin}/lab`);
  await page.getByRole('table', { name: 'Results' }).waitFor();
  player.expectNoComplaints();
});

test('the demo has a place of its own on an upright phone, and the key bar is one line in a narrow window', async () => {
  const player = await open('/');
  const { page } = player;
  await page.setViewportSize({ width: 390, height: 844 });
  const [demo, logo] = [
    await page.locator('#world').boundingBox(),
    await page.getByRole('heading', { name: 'Throughline' }).boundingBox(),
  ];
  expect(demo.height).toBeGreaterThan(250);
  expect(logo.y).toBeGreaterThan(demo.height - 1);

  await page.setViewportSize({ width: 800, height: 600 });
  await player.button('Play solo').click();
  await player.playing();
  const bar = page.getByRole('region', { name: 'Controls' });
  expect((await bar.boundingBox()).height).toBeLessThan(1.5 * (await bar.locator('p').first().boundingBox()).height);
});
