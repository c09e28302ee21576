import { ZERO } from '@throughline/sim';
import { drawPin } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const draw: Draw<'hinge'> = (batch, _element, _status, { ends: [pin = ZERO] }) => drawPin(batch, pin);

export const hinge: Presentation<'hinge'> = {
  draw,
};
