import type { JSX } from 'preact';
import type { Action } from '../controls/actions.ts';
import { device, labelOf } from '../controls/device.ts';

/** The key for a button's action, to go in the button. A finger needs none. */
export function KeyHint({ action }: { action: Action }): JSX.Element | null {
  return device.value === 'touch' ? null : <kbd>{labelOf(action, device.value)}</kbd>;
}
