import type { JSX } from 'preact';
import { device, labelOf } from '../../engine/input/device.ts';
import type { Action } from '../../engine/settings/actions.ts';

/** The key for a button's action, to go in the button. A finger needs none. */
export function KeyHint({ action }: { action: Action }): JSX.Element | null {
  return device.value === 'touch' ? null : <kbd>{labelOf(action, device.value)}</kbd>;
}
