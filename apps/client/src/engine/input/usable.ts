// Which controls do anything in a level. The HUD teaches no others.

import { gunOf, type Level } from '@throughline/sim';
import { presentationOf } from '../elements/registry.ts';
import type { Action } from '../settings/actions.ts';

export const isArmed = (level: Level, seat: number): boolean => gunOf(level, seat).fires !== 'none';

export function isUsable(action: Action, level: Level, seat: number): boolean {
  const { fires } = gunOf(level, seat);
  switch (action) {
    case 'fireA':
      return fires === 'both' || fires === 'a';
    case 'fireB':
      return fires === 'both' || fires === 'b';
    case 'close':
      return fires !== 'none';
    case 'grab':
    case 'throw':
      return (
        level.isSandbox || level.file.elements.some((element) => presentationOf(element).actions?.includes(action))
      );
    default:
      return true;
  }
}
