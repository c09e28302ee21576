import {
  type Element,
  type ElementStatus,
  type Level,
  MAX_SEATS,
  type Portal,
  pointOf,
  type Scene,
  wiringOf,
} from '@throughline/sim';
import { isHidden, PRESENTATIONS, presentationOf } from '../../elements/registry.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import { drawThing } from './things.ts';

const depthOf = (element: Element): number => presentationOf(element).depth ?? 0;

/** Joints go on `front`, over the bodies that they hold, and platforms that can show a view go under it on `platforms`. */
export function drawElements(
  { platforms, things, front }: Record<'platforms' | 'things' | 'front', SpriteBatch>,
  level: Level,
  scene: Scene,
  seconds: number,
  showsCircuit = false,
): void {
  for (const { drawBehind } of Object.values(PRESENTATIONS)) drawBehind?.(things, level, scene);
  const { signals, powered, running } = wiringOf(level, scene.statuses);
  for (const [index, element] of [...level.file.elements.entries()].sort(([, a], [, b]) => depthOf(a) - depthOf(b))) {
    if (!showsCircuit && isHidden(element)) continue;
    const anchors = level.joints.find((joint) => joint.element === index)?.anchors;
    const ends = anchors?.map((anchor) => pointOf(anchor, scene.bodies)) ?? [];
    const wiring = { signals, powered: powered[index] === true, isRunning: running[index] === true };
    const context = { level, scene, index, seconds, showsCircuit, ends, drawThing, ...wiring };
    const batch = anchors ? front : level.portalPlatforms.includes(index) ? platforms : things;
    presentationOf(element).draw?.(batch, element, scene.statuses[index] as ElementStatus, context);
  }
}

/** Whether a portal belongs to an element that draws it in a way of its own. */
export function isDrawnByElement({ file }: Level, { id }: Portal): boolean {
  const element = file.elements[(id >> 1) - MAX_SEATS];
  return element !== undefined && presentationOf(element).drawsOwnPortals === true;
}
