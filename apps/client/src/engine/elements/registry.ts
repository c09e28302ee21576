import { type ElementStatus, type ElementType, type Level, pointOf, type Scene, wiringOf } from '@throughline/sim';
import type { Pen } from '../render/looks/pen.ts';
import { bridge, laser, wind } from './emitters.ts';
import { checkpoint, dispenser, exit } from './flow.ts';
import { frame } from './frames.ts';
import { acid, fizzler } from './hazards.ts';
import { hinge, rod, spring } from './joints.ts';
import { delay, gate } from './logic.ts';
import type { Look } from './look.ts';
import { door, launcher, platform } from './machines.ts';
import { button, plate, receiver, socket, speedGate } from './switches.ts';

/** Null for a type that is drawn some other way: as a body, as portals, or painted into the room. */
export const LOOKS: { readonly [Type in ElementType]: Look<Type> | null } = {
  ...{ checkpoint, exit, dispenser, frame },
  ...{ spring, rod, hinge },
  ...{ plate, button, receiver, socket, speedGate },
  ...{ all: gate, any: gate, not: gate, latch: gate, delay },
  ...{ door, platform, launcher, laser, bridge, wind },
  ...{ fizzler, acid },
  ...{ cube: null, ball: null, key: null, mirror: null, plank: null, pair: null, sign: null, spawn: null },
};

/** What is stretched across the room lies under (-1) or over (1) the rest, whatever the order in the level's file. */
const DEPTHS: Partial<Record<ElementType, number>> = { exit: -2, wind: -1, acid: 1, bridge: 1, laser: 1 };

/** Joints go on `front`, to be drawn over the bodies that they hold. */
export function drawElements(pen: Pen, front: Pen, level: Level, scene: Scene, seconds: number): void {
  const { signals, powered, running } = wiringOf(level, scene.statuses);
  const inOrder = [...level.file.elements.entries()].sort(
    ([, a], [, b]) => (DEPTHS[a.type] ?? 0) - (DEPTHS[b.type] ?? 0),
  );
  for (const [index, element] of inOrder) {
    const anchors = level.joints.find((joint) => joint.element === index)?.anchors;
    const ends = anchors?.map((anchor) => pointOf(anchor, scene.bodies)) ?? [];
    const wiring = { signals, powered: powered[index] === true, isRunning: running[index] === true };
    const setting = { level, scene, index, seconds, ends, ...wiring };
    (LOOKS[element.type] as Look | null)?.(
      anchors ? front : pen,
      element,
      scene.statuses[index] as ElementStatus,
      setting,
    );
  }
}
