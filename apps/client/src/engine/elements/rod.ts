import { ZERO } from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { drawPin } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const draw: Draw<'rod'> = (batch, _element, _status, { ends: [from = ZERO, to = ZERO] }) => {
  batch.line(from, to, 0.14, { tint: COLOUR.ink });
  batch.line(from, to, 0.05, { tint: COLOUR.slate });
  for (const end of [from, to]) drawPin(batch, end);
};

export const rod: Presentation<'rod'> = {
  draw,
};
