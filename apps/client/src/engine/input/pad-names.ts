// What is printed on a gamepad's buttons, by their numbers in the standard mapping.

import { signal } from '@preact/signals';

const DPAD = ['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →'];
const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', ...DPAD];
const PLAYSTATION = ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3', ...DPAD];
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'L3', 'R3', ...DPAD];

const names = signal<readonly string[]>(XBOX);

export function padName(code: string): string {
  const button = Number(code.slice('Pad'.length));
  return names.value[button] ?? `Button ${button + 1}`;
}

/** Chromium and Firefox put the maker's USB number in a gamepad's id. Safari gives only its name. */
export function learnPad({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): void {
  if (mapping !== 'standard') names.value = [];
  else if (/054c|dualsense|dualshock/i.test(id)) names.value = PLAYSTATION;
  else names.value = /057e|joy-con|pro controller/i.test(id) ? NINTENDO : XBOX;
}
