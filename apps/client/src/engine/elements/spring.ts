import { distance, sub, type Vec, vec, ZERO } from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { drawPin } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

/** Strokes in a spring's zigzag. They are the same number at any stretch, which is what shows the stretch. */
const COILS = 14;

const draw: Draw<'spring'> = (batch, _element, _status, { ends: [from = ZERO, to = ZERO] }) => {
  const [coil, length] = [batch.moved(from, angleOf(sub(to, from))), distance(from, to)];
  const bend = (index: number): Vec =>
    vec((index * length) / COILS, index < 2 || index > COILS - 2 ? 0 : index % 2 ? 0.2 : -0.2);
  for (let index = 0; index < COILS; index++) coil.line(bend(index), bend(index + 1), 0.07, { tint: COLOUR.steel });
  for (const end of [from, to]) drawPin(batch, end);
};

export const spring: Presentation<'spring'> = {
  draw,
};
