import { writeLevel } from '@throughline/sim';
import { expect, test } from 'vitest';
import { writeFragment } from '../../apps/client/src/features/editor/model/link.ts';
import { PLANTED } from '../../packages/campaign/src/testing/planted.ts';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';

test('Try alone can be cancelled, and plays back the route that it finds', async () => {
  const open = (level) => Player.open(`${sharedServer()}/editor#${writeFragment(writeLevel(level.file))}`);
  const unlucky = await open(PLANTED.cube(false));
  const started = unlucky.page.waitForEvent('worker');
  await unlucky.button('Try alone').dblclick();
  const stopped = (await started).waitForEvent('close');
  await unlucky.button('Cancel').click();
  await stopped;

  const maker = await open(PLANTED.portals(true));
  await maker.button('Try alone').click();
  await maker.page.getByRole('dialog', { name: /^One robot gets out in/ }).waitFor();
  await expect.poll(async () => (await maker.scene()).solvedTick, { timeout: 120_000 }).not.toBeNull();
  await maker.button('Back to editor').click();
  await maker.button('Try alone').waitFor();
});
