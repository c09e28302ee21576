import { dequal } from 'dequal/lite';
import { mayHaveParts } from '../bodies/parts.ts';
import type { Region } from '../maths/vec.ts';
import type { Element, ElementStatus } from '../model/element.ts';
import { elementsByRule } from '../model/element-rules.ts';
import type { ElementRules, World } from '../model/world.ts';
import { spend } from '../work.ts';
import { kindOf } from './registry.ts';
import { wiringOf } from './wiring.ts';

type Rules = ElementRules<Element, ElementStatus>;

/** An element with the rules that each tick calls. Looking those up by its type takes longer than most of them do. */
interface Bound extends Pick<Rules, 'start' | 'update' | 'signal'> {
  readonly region: Region | null;
  readonly element: Element;
  readonly index: number;
}

const known = new WeakMap<readonly Element[], readonly Bound[]>();

/** The elements that have an `update`. */
function activeIn({ level: { file } }: World): readonly Bound[] {
  let active = known.get(file.elements);
  if (active === undefined) {
    active = file.elements
      .map((element, index) => {
        const { start, update, signal, senses } = kindOf(element);
        return { element, index, start, update, signal, region: senses?.(element) ?? null } as Bound;
      })
      .filter(({ update }) => update);
    known.set(file.elements, active);
  }
  return active;
}

/** Units of work for an element's update, apart from the bodies and walls that it asks about. */
const ELEMENT_UNITS = 20;

/** Lets elements, such as wind, push the bodies before they move. */
export function applyElementForces(world: World): void {
  for (const { element, index, rule } of elementsByRule(world.level, kindOf).act)
    rule(element, world.state.statuses[index] as ElementStatus, world);
}

/**
 * Updates every status after the bodies have moved. Each element sees the last tick's signals, so their order in the
 * level doesn't matter.
 */
export function updateElements(world: World): void {
  const { level, state } = world;
  const { signals, powered, running } = wiringOf(level, state.statuses, world.cache);
  // An unchanged list keeps its identity, because wiring and walls are cached by it.
  let changed: ElementStatus[] | null = null;
  for (const { element, index, start, update, signal, region } of activeIn(world)) {
    if (update === undefined) continue;
    spend(ELEMENT_UNITS);
    const status = state.statuses[index] as ElementStatus;
    if (region && status === start && !mayHaveParts(world, region)) continue;
    const context = { world, index, signals, powered: powered[index] === true, isRunning: running[index] === true };
    const next = update(element, status, context);
    if (next === status || dequal(next, status)) continue;
    const on = signal?.(next) ?? false;
    if (on !== signals[index]) state.events.push({ type: 'switch', element: index, on });
    changed ??= [...state.statuses];
    changed[index] = region && dequal(next, start) ? start : next;
  }
  if (changed) state.statuses = changed;
}
