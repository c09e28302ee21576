import { drawGate, gateSymbol } from './shared/gate.ts';
import type { Presentation } from './shared/presentation.ts';

const symbol = gateSymbol('LATCH', 'M-.19 .01h.38v.22h-.38ZM-.11 .23v.1a.11 .11 0 0 0 .22 0v-.1');

export const latch: Presentation<'latch'> = {
  isHidden: () => true,
  sprites: { latch: symbol },
  draw: (batch, { at }, { on }, context) => drawGate(batch, symbol, at, on, context),
};
