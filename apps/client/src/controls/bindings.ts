import type { Button } from '@throughline/sim';

type Direction = 'left' | 'right' | 'up' | 'down';

/** What the game does for a key, as opposed to what a robot does. */
export type Order = 'swap' | 'restart' | 'menu';

export type Action = Direction | Button | Order | 'arcs';

/** By physical key, so that the same fingers work on AZERTY. Mouse buttons count as keys. */
export const BINDINGS: Readonly<Record<string, Action>> = {
  KeyA: 'left',
  ArrowLeft: 'left',
  KeyD: 'right',
  ArrowRight: 'right',
  KeyW: 'up',
  ArrowUp: 'up',
  KeyS: 'down',
  ArrowDown: 'down',
  Space: 'jump',
  Mouse0: 'fireA',
  Digit1: 'fireA',
  Mouse2: 'fireB',
  Digit2: 'fireB',
  KeyE: 'grab',
  KeyF: 'throw',
  KeyT: 'arcs',
  KeyQ: 'swap',
  KeyR: 'restart',
  Escape: 'menu',
  KeyP: 'menu',
};

export const isOrder = (action: Action): action is Order => ['swap', 'restart', 'menu'].includes(action);
