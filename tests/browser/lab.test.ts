import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';

const NO_WEBGL = { flags: ['--disable-3d-apis'] };

async function openLab(path, options, viewport) {
  const url = sharedServer();
  const player = await Player.open(url + path, viewport, options);
  const { page } = player;
  return {
    player,
    page,
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    headline: () => page.getByRole('status', { name: 'Exit velocity' }).textContent(),
    /** Predicted and measured, once the simulation has caught up with the inputs. */
    async figure(name) {
      await page.locator('table[aria-busy=false]').waitFor();
      return (await page.getByRole('row', { name }).locator('td').allTextContents()).slice(1, 3);
    },
  };
}

test('the home screen leads to the lab, where the game’s renderer shows the cube going through', async () => {
  const { player, page, field, figure } = await openLab('/', { hasPixels: true });
  await page.getByRole('link', { name: 'Fling lab' }).click();
  await field('Height').fill('1000');
  expect(await figure('Range')).toEqual(['2000.00', '2000.00']);
  await page.waitForFunction(() => window.throughline?.shown());
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await player.until(({ bodies }) => bodies[0].crossings === 1);
  const { data, width, height } = PNG.sync.read(await page.locator('canvas').screenshot());
  // The middle of the picture is the hall's pale back wall.
  expect(data[(Math.round(height / 3) * width + Math.round(width / 2)) * 4]).toBeGreaterThan(150);
  player.expectNoComplaints();
});

test('with no WebGL it calculates as you type, measures, finds heights, copies, links and resets', async () => {
  const { player, page, field, headline, figure } = await openLab('/lab', NO_WEBGL);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await field('Height').fill(' 20 ');
  await field('Initial velocity').fill('5');
  await field('Efficiency').fill('90,0');
  expect(await headline()).toBe('18.3873 m/s');
  expect(await figure('Exit energy')).toEqual(['11833.3', '11833.3']);

  await player.button('Copy results').click();
  await page.getByText('Results copied.').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('Fall time\t1.57292\t1.57292\ts');

  await player.button('Moon').click();
  await player.button('Use the height for the gap to clear').click();
  expect(await figure('Range')).toEqual(['30.0000', '30.0000']);
  await page.getByRole('checkbox', { name: 'Air drag' }).press('Space');
  expect(Number((await figure('Range'))[1])).toBeLessThan(29);
  await page.getByText('stops holding at').waitFor();
  await page.waitForURL(/gravity=1.62/);

  await player.button('Reset').click();
  expect(await headline()).toBe('31.3209 m/s');
  await page.goto(copied.trim().split('\n').at(-1));
  expect(await headline()).toBe('18.3873 m/s');
  player.expectNoComplaints();
});

test('on a phone, a damaged link gets a message at each bad field, and nothing is cut off', async () => {
  const phone = { width: 360, height: 640 };
  const { player, page, field, headline, figure } = await openLab('/lab?v=9&height=1,000&mass=-3', NO_WEBGL, phone);
  const description = (name) =>
    field(name).evaluate((input) => [
      input.ariaInvalid,
      ...input
        .getAttribute('aria-describedby')
        .split(' ')
        .map((id) => document.getElementById(id).textContent),
    ]);
  expect(await description('Height')).toEqual(['true', 'm', expect.stringContaining('could mean 1000 or 1')]);
  expect(await description('Mass')).toEqual(['true', 'kg', 'Mass must be above 0, but is -3.']);
  expect(await page.getByRole('alert').textContent()).toContain('newer version');
  expect(await headline()).toBe('– m/s');
  expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|Infinity/);

  await field('Height').fill('1000');
  await field('Mass').fill('500');
  expect(await figure('Exit energy')).toEqual(['4905000', '4905000']);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(phone.width);
  player.expectNoComplaints();
});
