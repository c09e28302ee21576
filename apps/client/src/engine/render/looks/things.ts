import { PRESENTATIONS } from '../../elements/registry.ts';
import type { Thing } from '../../elements/shared/presentation.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';

/** Draws any body but a robot. */
export function drawThing(batch: SpriteBatch, thing: Thing): void {
  const { kind, position, angle, size, mirrored } = thing;
  if (kind !== 'robot')
    PRESENTATIONS[kind].drawBody(batch.moved(position, angle, mirrored ? -size : size, size), thing);
}
