import { distance, sub, type Vec, vec, ZERO } from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf, type Pen } from '../render/looks/pen.ts';
import type { Look } from './look.ts';

/** Strokes in a spring's zigzag. They are the same number at any stretch, which is what shows the stretch. */
const COILS = 14;

function drawPin(pen: Pen, at: Vec): void {
  pen.stamp('capA', { at, size: 0.42 });
  pen.stamp('dot', { at, size: 0.1, tint: COLOUR.ink });
}

export const spring: Look<'spring'> = (pen, _element, _status, { ends: [from = ZERO, to = ZERO] }) => {
  const [coil, length] = [pen.moved(from, angleOf(sub(to, from))), distance(from, to)];
  const bend = (index: number): Vec =>
    vec((index * length) / COILS, index < 2 || index > COILS - 2 ? 0 : index % 2 ? 0.2 : -0.2);
  for (let index = 0; index < COILS; index++) coil.line(bend(index), bend(index + 1), 0.07, { tint: COLOUR.steel });
  for (const end of [from, to]) drawPin(pen, end);
};

export const rod: Look<'rod'> = (pen, _element, _status, { ends: [from = ZERO, to = ZERO] }) => {
  pen.line(from, to, 0.14, { tint: COLOUR.ink });
  pen.line(from, to, 0.05, { tint: COLOUR.slate });
  for (const end of [from, to]) drawPin(pen, end);
};

export const hinge: Look<'hinge'> = (pen, _element, _status, { ends: [pin = ZERO] }) => drawPin(pen, pin);
