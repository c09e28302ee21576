import type { ElementStatus } from '../model/element.ts';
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

function trace({ file, wires }: Level, statuses: readonly ElementStatus[]): Wiring {
  const signals = file.elements.map(
    (element, index) => kindOf(element).signal?.(statuses[index] as ElementStatus) ?? false,
  );
  const powered = wires.map((sources) => sources.some((source) => signals[source]));
  return { signals, powered, running: powered.map((isOn, index) => isOn || wires[index]?.length === 0) };
}
