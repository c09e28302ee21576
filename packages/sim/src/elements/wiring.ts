import type { ElementStatus } from '../model/element.ts';
import { elementsByRule } from '../model/element-rules.ts';
import type { Level } from '../model/level.ts';
import type { StatusCache, Wiring } from '../model/status-cache.ts';
import { kindOf } from './registry.ts';

const byLevel = new WeakMap<Level, StatusCache>();

/** Without a game's own `cache`, all callers share one for the level. */
export function wiringOf(level: Level, statuses: readonly ElementStatus[], cache = sharedCacheOf(level)): Wiring {
  if (cache.wiring?.statuses !== statuses) {
    const last = cache.wiring?.wiring;
    cache.wiring = { statuses, wiring: last && hasSameSignals(level, statuses, last) ? last : trace(level, statuses) };
  }
  return cache.wiring.wiring;
}

function sharedCacheOf(level: Level): StatusCache {
  const cache = byLevel.get(level) ?? { solids: null, wiring: null };
  byLevel.set(level, cache);
  return cache;
}

function hasSameSignals(level: Level, statuses: readonly ElementStatus[], { signals }: Wiring): boolean {
  return elementsByRule(level, kindOf).signal.every(
    ({ index, rule }) => rule(statuses[index] as ElementStatus) === signals[index],
  );
}

function trace(level: Level, statuses: readonly ElementStatus[]): Wiring {
  const signals = statuses.map(() => false);
  for (const { index, rule } of elementsByRule(level, kindOf).signal)
    signals[index] = rule(statuses[index] as ElementStatus);
  const { wires } = level;
  const powered = wires.map((sources) => sources.some((source) => signals[source]));
  return { signals, powered, running: powered.map((isOn, index) => isOn || wires[index]?.length === 0) };
}
