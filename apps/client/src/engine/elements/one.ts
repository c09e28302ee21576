import { drawGate, gateSymbol } from './shared/gate.ts';
import type { Presentation } from './shared/presentation.ts';

const symbol = gateSymbol('ONE', 'M-.3 .29h.26M-.3 .14h.26M.12 .33L.24 .43V.01');

export const one: Presentation<'one'> = {
  isHidden: () => true,
  sprites: { one: symbol },
  draw: (batch, { at }, { on }, context) => drawGate(batch, symbol, at, on, context),
};
