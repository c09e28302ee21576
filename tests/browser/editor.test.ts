import { readFileSync } from 'node:fs';
import { chamberNamed } from '@throughline/campaign';
import { readLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { Builder } from '../support/builder.ts';
import { hall, refusal, scratchFile, sharedServer } from '../support/throughline.ts';

const solved = ({ page }) => page.getByRole('status', { name: 'Result' }).getByText('Solved').waitFor();
const titled = ({ page }, name) => page.getByRole('heading', { level: 1, name }).waitFor();

test('a chamber is built with the mouse, solved in play-test, shared as a link, and solved again in a room', async () => {
  const url = sharedServer();
  const maker = await Player.open(`${url}/editor`);
  const builder = new Builder(maker.page);
  const [[left], [right]] = [await builder.pixelOf([0, 0]), await builder.pixelOf([1, 0])];
  expect(right - left, 'pixels to the metre in a new level').toBeGreaterThan(10);
  await builder.type('Name', 'Dead <b>weight</b>');
  await builder.use('Metal', [14.5, 7.5], [15.5, 12.5]);
  await builder.use('Door', [14.5, 5.5]);
  // A cube falls on a plate on a shelf, which holds the door open.
  await builder.use('Panel', [9.5, 8.5], [12.5, 8.5]);
  await builder.use('Plate', [11, 9.2]);
  await builder.use('Cube', [11, 12]);
  await builder.use('Wire', [11, 9.2], [14.5, 5.5]);
  await maker.button('Unwire plate1').waitFor();

  await maker.page.keyboard.press('g');
  await maker.playing();
  await maker.hold('KeyD', ({ bodies }) => bodies[0].position.x > 22);
  expect((await maker.scene()).solvedTick).toBeNull();
  await maker.page.keyboard.press('KeyQ');
  await maker.hold('KeyD', ({ solvedTick }) => solvedTick !== null);
  await solved(maker);

  // The same key returns, with the history whole. Its last entry is the solution that was just recorded.
  await maker.page.keyboard.press('g');
  for (const name of ['Undo', 'Undo']) await builder.press(name);
  await maker.button('Plate drives nothing yet.').waitFor();
  for (const name of ['Redo', 'Redo']) await builder.press(name);
  await builder.press('Share');
  const link = await maker.page.getByLabel('Level link').inputValue();
  expect(link.startsWith(`${url}/play#1.`)).toBe(true);

  const friend = await Player.open(link);
  await titled(friend, 'Dead <b>weight</b>');
  await friend.button('Host this').click();
  await maker.page.goto(await friend.page.getByLabel('Invite link').inputValue());
  await titled(maker, 'Dead <b>weight</b>');
  await friend.page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(1).waitFor();
  for (const { page } of [maker, friend]) await page.keyboard.down('KeyD');
  for (const player of [maker, friend]) {
    await solved(player);
    player.expectNoComplaints();
  }
});

test('a copy of a chamber saves unchanged, an edit survives a reload, and a file has the problems that check gives', async () => {
  const url = sharedServer();
  const maker = await Player.open(`${url}/editor`);
  const [{ page }, { file }] = [maker, chamberNamed('top-shelf').level];
  const builder = new Builder(page);
  for (const name of ['Levels', 'Portals and cubes', file.name, 'Share']) await builder.press(name);
  const [download] = await Promise.all([page.waitForEvent('download'), builder.press('Save a file')]);
  expect(download.suggestedFilename()).toBe('top-shelf.json');
  expect(readLevel(readFileSync(await download.path(), 'utf8')).file).toEqual(file);
  await builder.press('Close');
  await page.getByLabel('Name', { exact: true }).fill('Higher shelf');
  await page.getByText('Saved', { exact: true }).waitFor();
  await page.reload();
  await titled(maker, 'Higher shelf');

  await builder.press('Levels');
  await maker.button('Delete').dblclick();
  await maker.button('Delete for good').click();
  await page.getByText('What you build is kept here').waitFor();
  await builder.press('Close');

  const faulty = scratchFile(hall([{ type: 'door', at: [9, 2.5], inputs: ['gone'] }]));
  await builder.press('Levels');
  // The picker's own `cancel` event bubbles, and must not close the dialog.
  await page.locator('input[type=file]').dispatchEvent('cancel');
  expect(await page.getByRole('dialog', { name: 'Levels' }).isVisible()).toBe(true);
  await page.locator('input[type=file]').setInputFiles(faulty);
  const [, message] = /column \d+: (.*)/.exec(await refusal(['check', faulty]));
  await page.getByRole('region', { name: 'Problems' }).getByText(message, { exact: true }).click();
  await builder.press('Unwire gone');
  await page.getByText('Ready to play').waitFor();

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['{ "format": 1, }'], 'comma.json'));
    return dropped;
  });
  await page.getByRole('application').dispatchEvent('drop', { dataTransfer });
  await page
    .getByRole('alert')
    .getByText(/comma\.json was not opened:\s+line 1, column 14/)
    .waitFor();

  await page.goto(`${url}/play#1.AAAA`);
  await page.getByText('This link is cut short or damaged').waitFor();
  maker.expectNoComplaints();
});

test('forms take and drop what is typed, leave the editor its keys, and show a wire at both ends', async () => {
  const url = sharedServer();
  const maker = await Player.open(`${url}/editor`);
  const [{ page }, builder] = [maker, new Builder(maker.page)];
  const field = (label) => page.getByLabel(label, { exact: true });
  const typeInto = async (label, text, key) => {
    await field(label).click();
    await page.keyboard.type(text);
    await page.keyboard.press(key);
    return field(label).inputValue();
  };
  expect(await typeInto('Gravity', '9,81', 'Enter')).toBe('9.81');
  expect(await typeInto('Gravity', '3', 'Escape')).toBe('9.81');
  expect(await typeInto('Goal', 'Get out.', 'Enter')).toBe('Get out.');
  expect(await typeInto('Max speed', '600', 'Enter')).toBe('600');
  await page.locator('header').getByText('Not saved').waitFor();
  await page.keyboard.press('Escape');
  await field('Name').fill('Hall');
  await page.keyboard.press('Control+s');
  await titled(maker, 'Hall');

  await builder.use('Door', [14.5, 5.5]);
  await builder.use('Plate', [11, 4.2]);
  await field('Needs').focus();
  await page.keyboard.type('r');
  expect([await field('Needs').inputValue(), await field('Facing').inputValue()]).toEqual(['robot', '90']);
  await page.keyboard.press('Control+z');
  expect(await field('Needs').inputValue()).toBe('weight');

  await builder.use('Wire', [11, 4.2], [14.5, 5.5]);
  await builder.press('plate1');
  await builder.press('Unwire door at 14.5, 8.5');
  await maker.button('Door has no switch wired to it yet.').waitFor();

  await builder.press('Keys');
  await page.getByRole('dialog').getByText('Paste, duplicate').waitFor();
  await builder.press('Close');
  await builder.press('Share');
  await page.getByText('Only this machine can open this link.').waitFor();
  for (const name of ['Close', 'Levels', 'Edit a copy']) await builder.press(name);
  await titled(maker, 'Hall (copy)');

  // The way back is open from the pause menu too.
  await page.keyboard.press('g');
  await maker.playing();
  await page.keyboard.press('Escape');
  await maker.button('Resume').waitFor();
  await page.keyboard.press('g');
  await maker.button('Play-test').waitFor();
  maker.expectNoComplaints();
});
