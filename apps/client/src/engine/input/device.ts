// Which device the player is using, and so what to call each control.

import { computed, signal } from '@preact/signals';
import type { Action } from '../settings/actions.ts';
import { type BindableDevice, MENU_CODE, sharedButtonsOf } from '../settings/bindings.ts';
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

/** Whether the game on the screen is one that can be rewound. */
export const canRewind = signal(false);

export const codeName = (code: string): string => (code.startsWith('Pad') ? padName(code) : keyName(code));

/** What to press for an action. */
export function labelOf(action: Action, on: BindableDevice): string {
  const buttons = on === 'pad' ? sharedButtonsOf(settings.value.pad, canRewind.value) : [];
  const shared = buttons.find(({ tap, hold }) => action === tap || action === hold);
  const [code = MENU_CODE[on]] = action === 'menu' ? [] : settings.value[on][shared?.owner ?? action];
  return action === shared?.hold ? `Hold ${codeName(code)}` : codeName(code);
}

/** For the prompt over a cube. With two players it names the control of each. */
export const grabLabel = computed((): string => {
  const first = device.value === 'touch' ? 'Grab' : labelOf('grab', device.value);
  return isShared.value && device.value !== 'pad' ? `${first} / ${labelOf('grab', 'pad')}` : first;
});
