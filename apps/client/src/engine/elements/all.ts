import { drawGate, gateSymbol } from './shared/gate.ts';
import type { Presentation } from './shared/presentation.ts';

const symbol = gateSymbol('ALL', 'M-.18 .43H.02A.21 .21 0 0 0 .02 .01H-.18ZM-.38 .33h.2M-.38 .11h.2M.23 .22h.16');

export const all: Presentation<'all'> = {
  isHidden: () => true,
  sprites: { all: symbol },
  draw: (batch, { at }, { on }, context) => drawGate(batch, symbol, at, on, context),
};
