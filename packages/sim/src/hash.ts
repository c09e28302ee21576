import type { State } from './model/state.ts';

const bits = new DataView(new ArrayBuffer(8));

/** 32 bits that change with any bit of a state. Two machines compare these to prove that they agree. */
export function hashState(state: State): number {
  return mixValue(0, state) >>> 0;
}

export function formatHash(hash: number): string {
  return hash.toString(16).padStart(8, '0');
}

/** The hashes of the large parts that a state shares with the next, which are never changed in place. */
const known = new WeakMap<object, number>();

function hashOfShared(part: object): number {
  let hash = known.get(part);
  if (hash === undefined) {
    hash = mixValue(0, part);
    known.set(part, hash);
  }
  return hash;
}

const isShared = (key: string): boolean => key === 'build' || key === 'statuses' || key === 'tweaks';

/** Walks whatever the state holds, so a new field can never be left out. */
function mixValue(start: number, value: unknown): number {
  if (typeof value === 'number') {
    // Adding zero makes -0 into 0, as saving a state does.
    bits.setFloat64(0, value + 0);
    return mix(mix(start, bits.getInt32(0)), bits.getInt32(4));
  }
  let hash = start;
  if (typeof value === 'string') {
    for (let index = 0; index < value.length; index++) hash = mix(hash, value.charCodeAt(index));
    return mix(hash, value.length);
  }
  if (typeof value !== 'object' || value === null) return mix(hash, value === null ? 2 : Number(value));
  if (Array.isArray(value)) {
    for (const part of value) hash = mixValue(hash, part);
    return mix(hash, value.length);
  }
  // `Object.values` would make a list for every object.
  let parts = 0;
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    // Saving a state drops such a field.
    if (part === undefined) continue;
    hash =
      typeof part === 'object' && part !== null && isShared(key) ? mix(hash, hashOfShared(part)) : mixValue(hash, part);
    parts++;
  }
  return mix(hash, parts);
}

/** Multiplies by the golden ratio's fraction, then folds the high bits down, so that every bit reaches every other. */
function mix(hash: number, word: number): number {
  const spread = Math.imul(hash ^ word, 0x9e3779b1) + 1;
  return spread ^ (spread >>> 15);
}
