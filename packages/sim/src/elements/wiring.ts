import type { ElementStatus } from '../model/element.ts';
import { elementsByRule } from '../model/element-rules.ts';
import type { Level } from '../model/level.ts';
import { kindOf } from './registry.ts';

/** Each list has one entry for each of the level's elements. */
export interface Wiring {
  /** Whether it is a switch that is on. */
  readonly signals: readonly boolean[];
  /** Whether any of its inputs is on. */
  readonly powered: readonly boolean[];
  /** Whether it is powered, or has no inputs to wait for. */
  readonly running: readonly boolean[];
}

const known = new WeakMap<readonly ElementStatus[], { readonly level: Level; readonly wiring: Wiring }>();

export function wiringOf(level: Level, statuses: readonly ElementStatus[]): Wiring {
  const last = known.get(statuses);
  if (last?.level === level) return last.wiring;
  const wiring = trace(level, statuses);
  known.set(statuses, { level, wiring });
  return wiring;
}

function trace(level: Level, statuses: readonly ElementStatus[]): Wiring {
  const signals = statuses.map(() => false);
  for (const { index, rule } of elementsByRule(level, kindOf).signal)
    signals[index] = rule(statuses[index] as ElementStatus);
  const { wires } = level;
  const powered = wires.map((sources) => sources.some((source) => signals[source]));
  return { signals, powered, running: powered.map((isOn, index) => isOn || wires[index]?.length === 0) };
}
