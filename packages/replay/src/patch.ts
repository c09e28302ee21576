// The difference between two trees of plain data. A patch is `[value]` to replace, or a map of patches for the parts.

type Patch = readonly [unknown] | { readonly [key: string]: Patch };
type Tree = Readonly<Record<string, unknown>>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** Null if they are equal. Objects in the same place are expected to have the same keys, or else a different number. */
export function patchBetween(old: unknown, now: unknown): Patch | null {
  if (old === now) return null;
  if (!isTree(old) || !isTree(now)) return [now];
  const keys = Object.keys(now);
  if (keys.length !== Object.keys(old).length) return [now];
  let patch: Record<string, Patch> | null = null;
  for (const key of keys) {
    const part = patchBetween(old[key], now[key]);
    if (part === null) continue;
    patch ??= {};
    patch[key] = part;
  }
  return patch;
}

/** The result shares whatever is unchanged. Throws if the patch names a part that isn't there. */
export function patched(old: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!isTree(old) || !isTree(patch)) throw new TypeError('A patch has parts where the data has none');
  const copy = (Array.isArray(old) ? [...old] : { ...old }) as Record<string, unknown>;
  for (const [key, part] of Object.entries(patch)) {
    if (!Object.prototype.propertyIsEnumerable.call(old, key)) throw new RangeError('A patch names a missing part');
    copy[key] = patched(old[key], part);
  }
  return copy;
}
