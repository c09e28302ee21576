// What the grab key would do to the element in a robot's reach.

import { type Element, type ElementStatus, type Level, type Scene, type SceneRobot, vec } from '@throughline/sim';
import { presentationOf } from '../../elements/registry.ts';
import type { Prompt } from '../../elements/shared/presentation.ts';
import { familyOf } from '../art/palette.ts';
import { drawReadout } from '../art/readout.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';

/** `index` is that element's place in the level's list. */
export function promptFor(level: Level, { statuses }: Scene, robot: SceneRobot, index: number): Prompt | null {
  const [element, status] = [level.file.elements[index] as Element, statuses[index] as ElementStatus];
  return presentationOf(element).prompt?.(element, status, { level, index, robot }) ?? null;
}

/** `hasKey` is true for the first player only, since the atlas holds one grab key. */
export function drawPrompt(batch: SpriteBatch, { words }: Prompt, seat: number, hasKey: boolean): void {
  batch.draw('ring', { size: 1.55, tint: familyOf(seat).robot });
  if (hasKey) batch.draw('grabKey', { at: vec(0, 1.15) });
  drawReadout(batch.moved(vec(0, hasKey ? 1.95 : 1.2), 0, 1.15), [words]);
}
