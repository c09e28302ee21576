// The space that each element fills, measured from its own drawing so that it can't go out of date.

import { type Box, type ElementStatus, type Level, sceneOf, startState } from '@throughline/sim';
import type { Sprite } from '@throughline/spaces';
import { isHidden, presentationOf } from '../../../elements/registry.ts';
import { DRAWINGS } from '../../art/drawings.ts';
import { SpriteBatch } from '../../art/sprite-batch.ts';
import { drawThing } from '../things.ts';

export interface Footprint {
  /** The element's index in the level. */
  readonly owner: number;
  readonly box: Box;
}

/** The opacity under which a sprite is only a wash of colour, which may be covered. */
const FAINT = 0.4;

/** Frames that tell a glow, which is mostly clear, from any other drawing. */
const [GLOW, SOLID] = [0, 1].map((u) => ({ u, v: 0, width: 1, height: 1 })) as [Sprite['frame'], Sprite['frame']];

function boxOf({ place: { a, b, c, d, e, f } }: Sprite): Box {
  const [x, y] = [(Math.abs(a) + Math.abs(c)) / 2, (Math.abs(b) + Math.abs(d)) / 2];
  return { left: e - x, bottom: f - y, right: e + x, top: f + y };
}

/** A box for each sprite that players see of the elements when the level starts. */
export function footprintsOf(level: Level): Footprint[] {
  const scene = sceneOf(level, startState(level, []));
  const still = { seconds: 0, showsCircuit: false, signals: [], powered: false, isRunning: false };
  return level.file.elements.flatMap((element, index) => {
    // A joint goes wherever its bodies do.
    if (isHidden(element) || level.joints.some((joint) => joint.element === index)) return [];
    const batch = new SpriteBatch((drawing) => (drawing === DRAWINGS.glow ? GLOW : SOLID));
    const context = { level, scene, index, ends: [], drawThing, ...still };
    presentationOf(element).draw?.(batch, element, scene.statuses[index] as ElementStatus, context);
    return batch.sprites
      .filter(({ frame, alpha }) => frame !== GLOW && alpha >= FAINT)
      .map((sprite) => ({ owner: index, box: boxOf(sprite) }));
  });
}
