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
import { PRESENTATIONS, presentationOf } from '../../elements/registry.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import { drawThing } from './things.ts';

const depthOf = (element: Element): number => presentationOf(element).depth ?? 0;

/** Joints go on `front`, to be drawn over the bodies that they hold. */
export function drawElements(
  batch: SpriteBatch,
  front: SpriteBatch,
  level: Level,
  scene: Scene,
  seconds: number,
): void {
  for (const { drawBehind } of Object.values(PRESENTATIONS)) drawBehind?.(batch, level, scene);
  const { signals, powered, running } = wiringOf(level, scene.statuses);
  for (const [index, element] of [...level.file.elements.entries()].sort(([, a], [, b]) => depthOf(a) - depthOf(b))) {
    const anchors = level.joints.find((joint) => joint.element === index)?.anchors;
    const ends = anchors?.map((anchor) => pointOf(anchor, scene.bodies)) ?? [];
    const wiring = { signals, powered: powered[index] === true, isRunning: running[index] === true };
    const context = { level, scene, index, seconds, ends, drawThing, ...wiring };
    presentationOf(element).draw?.(anchors ? front : batch, element, scene.statuses[index] as ElementStatus, context);
  }
}

/** Whether a portal belongs to an element that draws it in a way of its own. */
export function isDrawnByElement({ file }: Level, { id }: Portal): boolean {
  const element = file.elements[(id >> 1) - MAX_SEATS];
  return element !== undefined && presentationOf(element).drawsOwnPortals === true;
}
