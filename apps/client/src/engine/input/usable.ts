// Which controls do anything in a level. The HUD teaches no others.

import { type Element, gunOf, type Level } from '@throughline/sim';
import type { Action } from '../settings/actions.ts';

/** What a robot can pick up. The throw key drops a frame's cable too. */
const CARRIED: readonly Element['type'][] = ['cube', 'ball', 'key', 'mirror', 'frame'];

export const isArmed = (level: Level, seat: number): boolean => gunOf(level, seat).fires !== 'none';

export function isUsable(action: Action, level: Level, seat: number): boolean {
  const has = (...types: Element['type'][]): boolean =>
    level.isSandbox || level.file.elements.some(({ type }) => types.includes(type));
  const { fires } = gunOf(level, seat);
  switch (action) {
    case 'fireA':
      return fires === 'both' || fires === 'a';
    case 'fireB':
      return fires === 'both' || fires === 'b';
    case 'grab':
      return has(...CARRIED, 'button');
    case 'throw':
      return has(...CARRIED);
    default:
      return true;
  }
}
