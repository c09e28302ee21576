import { drawGate, gateSymbol } from './shared/gate.ts';
import type { Presentation } from './shared/presentation.ts';

const symbol = gateSymbol('NOT', 'M-.2 .43L.12 .22L-.2 .01ZM-.38 .22h.18M.14 .22a.08 .08 0 1 0 0 -.001');

export const not: Presentation<'not'> = {
  isHidden: () => true,
  sprites: { not: symbol },
  draw: (batch, { at }, { on }, context) => drawGate(batch, symbol, at, on, context),
};
