import { PRESENTATIONS } from '../../elements/registry.ts';
import type { Thing } from '../../elements/shared/presentation.ts';
import type { Pen } from '../art/pen.ts';

/** Draws any body but a robot. */
export function drawThing(pen: Pen, thing: Thing): void {
  const { kind, position, angle, size, mirrored } = thing;
  if (kind !== 'robot') PRESENTATIONS[kind].drawBody(pen.moved(position, angle, mirrored ? -size : size, size), thing);
}
