import { dequal } from 'dequal/lite';
import type { ElementStatus } from '../model/element.ts';
import type { World } from '../model/world.ts';
import { kindOf } from './registry.ts';
import { wiringOf } from './wiring.ts';

/** Lets elements, such as wind, push the bodies before they move. */
export function applyElementForces(world: World): void {
  world.level.file.elements.forEach((element, index) => {
    kindOf(element).act?.(element, world.state.statuses[index] as ElementStatus, world);
  });
}

/**
 * Updates every status after the bodies have moved. Each element sees the last tick's signals, so their order in the
 * level doesn't matter.
 */
export function updateElements(world: World): void {
  const { level, state } = world;
  const { signals, powered, running } = wiringOf(level, state.statuses);
  const statuses = level.file.elements.map((element, index) => {
    const [kind, status] = [kindOf(element), state.statuses[index] as ElementStatus];
    if (kind.update === undefined) return status;
    const isPowered = powered[index] === true;
    const isRunning = running[index] === true;
    const next = kind.update(element, status, { world, index, signals, powered: isPowered, isRunning });
    const on = kind.signal?.(next) ?? false;
    if (on !== signals[index]) state.events.push({ type: 'switch', element: index, on });
    return dequal(next, status) ? status : next;
  });
  // An unchanged list keeps its identity, because wiring and walls are cached by it.
  if (statuses.some((status, index) => status !== state.statuses[index])) state.statuses = statuses;
}
