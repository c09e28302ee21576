// What there is to choose from in a sandbox, by name and in the order shown.

import { type Denial, LIMITS, type SandboxCommand, type Spawnable } from '@throughline/sim';

export const TOOLS = { gun: 'Portals', spawn: 'Spawn', drag: 'Drag', delete: 'Delete', paint: 'Paint' } as const;
export type Tool = keyof typeof TOOLS;

/** They follow on from the keys for the two portals. */
export const TOOL_KEYS: Readonly<Record<Tool | 'tune', string>> = {
  gun: 'Digit3',
  spawn: 'Digit4',
  drag: 'Digit5',
  delete: 'Digit6',
  paint: 'Digit7',
  tune: 'Digit8',
};

/** The buttons of a gamepad's D-pad. */
export const TOOL_PAD = { tune: 'Pad12', choice: 'Pad13', before: 'Pad14', after: 'Pad15' } as const;

export const THINGS: Readonly<Record<Spawnable, string>> = {
  cube: 'Cube',
  crate: 'Crate',
  ball: 'Ball',
  superball: 'Superball',
  plank: 'Plank',
  mirror: 'Mirror',
  key: 'Key',
};

export type Paint = Extract<SandboxCommand, { type: 'paint' }>['tile'];

export const PAINTS: Readonly<Record<Paint, string>> = {
  '^': 'Bouncy',
  '~': 'Ice',
  '<': 'Belt left',
  '>': 'Belt right',
  '(': 'Grain left',
  ')': 'Grain right',
  '#': 'Panel',
  X: 'Metal',
  G: 'Glass',
  '=': 'Grating',
};

export const DENIALS: Readonly<Record<Denial, string>> = {
  limit: `That is the limit of ${LIMITS.movingBodies} things. Delete some, or reset.`,
  room: 'There is no room for it there.',
  jointed: 'That is fastened to something, so it stays.',
  busy: 'Someone else’s paint was still wet. Try again.',
};

export const keysOf = <Key extends string>(names: Readonly<Record<Key, string>>): Key[] => Object.keys(names) as Key[];

/** The next or the previous choice, wrapping round at the ends. */
export function stepped<Key extends string>(names: Readonly<Record<Key, string>>, from: Key, steps: 1 | -1): Key {
  const keys = keysOf(names);
  return keys.at((keys.indexOf(from) + steps) % keys.length) as Key;
}
