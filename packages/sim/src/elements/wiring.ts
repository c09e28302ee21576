import type { Level } from '../level/level.ts';
import { type ElementStatus, kindOf } from './registry.ts';

/** Both lists have one entry for each of the level's elements. */
export interface Wiring {
  /** Whether it is a switch that is on. */
  readonly signals: readonly boolean[];
  /** Whether any of its inputs is on. */
  readonly powered: readonly boolean[];
}

export function wiringOf({ file, wires }: Level, statuses: readonly ElementStatus[]): Wiring {
  const signals = file.elements.map(
    (element, index) => kindOf(element).signal?.(statuses[index] as ElementStatus) ?? false,
  );
  return { signals, powered: wires.map((sources) => sources.some((source) => signals[source])) };
}
