// Which device the player is using, and so what to call each control.

import { computed, signal } from '@preact/signals';
import type { Action } from '../settings/actions.ts';
import { type BindableDevice, MENU_CODE, restartAlsoRespawns } from '../settings/bindings.ts';
import { settings } from '../settings/settings.ts';
import { keyName } from './key-names.ts';
import { padName } from './pad-names.ts';

export type Device = BindableDevice | 'touch';

/** The likeliest device before anything has been pressed. */
export const BUILT_IN_DEVICE: Device = globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keys';

/** What the first player used last. */
export const device = signal<Device>(BUILT_IN_DEVICE);

/** Whether a second player shares this machine, with a gamepad. */
export const isShared = signal(false);

export const codeName = (code: string): string => (code.startsWith('Pad') ? padName(code) : keyName(code));

/** What to press for an action. */
export function labelOf(action: Action, on: BindableDevice): string {
  const isDouble = on === 'pad' && restartAlsoRespawns(settings.value.pad);
  const [code = MENU_CODE[on]] =
    action === 'menu' ? [] : settings.value[on][isDouble && action === 'respawn' ? 'restart' : action];
  return isDouble && action === 'restart' ? `Hold ${codeName(code)}` : codeName(code);
}

/** For the prompt over a cube. With two players it names the control of each. */
export const grabLabel = computed((): string => {
  const first = device.value === 'touch' ? 'Grab' : labelOf('grab', device.value);
  return isShared.value && device.value !== 'pad' ? `${first} / ${labelOf('grab', 'pad')}` : first;
});
