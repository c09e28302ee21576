// What the grab key would do at a button or a plug.

import {
  type ElementStatus,
  type Level,
  plugOf,
  type Scene,
  type SceneRobot,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import { nameplateOf } from '../../elements/frames.ts';
import type { Glyph } from '../art/glyphs.ts';
import { familyOf } from '../art/palette.ts';
import type { Pen } from './pen.ts';
import { drawReadout } from './readout.ts';

interface Prompt {
  readonly at: Vec;
  readonly words: Glyph[];
}

/** `index` is the element in the robot's reach. */
export function promptFor(level: Level, { statuses }: Scene, { cable }: SceneRobot, index: number): Prompt | null {
  const element = level.file.elements[index];
  if (element?.type === 'button') {
    const { on } = statuses[index] as ElementStatus<'button'>;
    return { at: toVec(element.at), words: [element.seconds ? 'Press' : on ? 'Turn off' : 'Turn on'] };
  }
  if (element?.type !== 'frame') return null;
  const [at, { name }] = [plugOf(element), nameplateOf(level, index)];
  if (cable === null) return { at, words: ['Take cable', ...name] };
  if (cable !== index) return { at, words: ['Link', ...nameplateOf(level, cable).name, 'to', ...name] };
  const { link } = statuses[index] as ElementStatus<'frame'>;
  return { at, words: link === null ? ['Put back'] : ['Unlink', ...name] };
}

/** Only the first player's key is known. */
export function drawPrompt(pen: Pen, { words }: Prompt, seat: number, hasKey: boolean): void {
  pen.stamp('ring', { size: 1.55, tint: familyOf(seat).robot });
  if (hasKey) pen.stamp('grabKey', { at: vec(0, 1.15) });
  drawReadout(pen.moved(vec(0, hasKey ? 1.95 : 1.2), 0, 1.15), [words]);
}
