import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { serve } from '../support/throughline.ts';

const HOSTILE = '<img src=x> 李';

test('two meet by quick match, and the host’s password, lock, pick and kick each show on the other’s screen', async () => {
  const { url } = await serve();
  const open = () => Player.open(url, { width: 640, height: 360 });
  const [host, guest] = [await open(), await open()];
  const told = (text) => guest.page.getByRole('alert').getByText(text).waitFor();
  await host.page.getByLabel('Your name').fill(HOSTILE);
  await host.button('Quick match').click();
  const link = await host.page.getByLabel('Invite link').inputValue();
  await guest.button('Quick match').click();
  await guest.playing();
  expect(guest.page.url()).toBe(link);
  expect(await guest.players()).toEqual([HOSTILE, 'Player 2 (you)']);

  // P also opens and closes the menu, but not while a name is being typed.
  await guest.button('Menu').click();
  await guest.button('Invite and room options').click();
  await guest.page.getByLabel('Your name').pressSequentially('Pippa');
  expect(await guest.page.getByRole('switch', { name: 'Locked' }).isDisabled()).toBe(true);
  await host.page.getByRole('list', { name: 'Players' }).getByText('Pippa').waitFor();
  await guest.button('Done').click();
  await guest.button('Leave room').click();

  await host.button('QR and options').click();
  await host.page.getByRole('img', { name: 'QR code of the invite link' }).waitFor();
  await host.page.getByLabel('Password', { exact: true }).fill('open up');
  await host.button('Done').click();
  await host.page.getByRole('img', { name: 'The room has a password' }).waitFor();
  await host.button('QR and options').click();
  await host.page.getByRole('switch', { name: 'Locked' }).click();
  await host.page.getByRole('switch', { name: 'Locked', checked: true }).waitFor();
  await guest.page.getByLabel('Room code').fill(`  ${link.toLowerCase()} `);
  await guest.button('Join').click();
  await told('This room is locked');
  await host.page.getByRole('switch', { name: 'Locked' }).click();
  await host.page.getByRole('switch', { name: 'Locked', checked: false }).waitFor();
  await guest.button('Try again').click();
  await told('This room has a password.');
  await guest.page.getByLabel('Password').pressSequentially('open\n');
  await told('That is not this room’s password');
  await guest.page.getByLabel('Password').pressSequentially('open up\n');
  await guest.playing();
  await guest.page.reload();
  await guest.playing();
  expect([guest.page.url(), await guest.players()]).toEqual([link, [HOSTILE, 'Pippa (you)']]);
  await host.button('Done').click();
  await guest.page.keyboard.press('Enter');
  await guest.page.getByLabel('Message').pressSequentially('sandbox?\n');
  await host.page.getByText('Pippa: sandbox?').waitFor();

  await host.page.goBack();
  await host.button('Stay').click();
  expect([host.page.url(), await guest.players()]).toEqual([link, [HOSTILE, 'Pippa (you)']]);

  await host.button('Menu').click();
  await host.button('Chambers').click();
  await host.page.getByRole('tab', { name: 'Sandbox' }).click();
  await host.page.getByRole('button', { name: 'Playground' }).click();
  await guest.page.getByRole('heading', { name: 'Playground' }).waitFor();

  await host.button('Menu').click();
  await host.button('Invite and room options').click();
  await host.button('Kick: Pippa').dblclick();
  await host.button('Kick for good: Pippa').click();
  await told('The host has removed you');
  await host.page.getByText('Pippa was kicked.').waitFor();
  const tab = await guest.page.context().newPage();
  await tab.goto(`${link}?watch`);
  await tab.getByText('The host has removed you').waitFor();
  await guest.button('Find another room').click();
  await guest.page.getByRole('list', { name: 'Rooms' }).getByText(HOSTILE).waitFor();
  await host.page.goBack();
  await host.button('Leave').click();
  await host.button('Quick match').waitFor();
  for (const player of [host, guest]) player.expectNoComplaints();
});
