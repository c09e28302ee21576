import { drawGate, gateSymbol } from './shared/gate.ts';
import type { Presentation } from './shared/presentation.ts';

const symbol = gateSymbol(
  'ANY',
  'M-.22 .43Q.12 .43 .25 .22Q.12 .01 -.22 .01Q-.08 .22 -.22 .43M-.38 .33h.2M-.38 .11h.2M.25 .22h.14',
);

export const any: Presentation<'any'> = {
  isHidden: () => true,
  sprites: { any: symbol },
  draw: (batch, { at }, { on }, context) => drawGate(batch, symbol, at, on, context),
};
