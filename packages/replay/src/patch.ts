// The difference between two trees of plain data. A patch is `[value]` to replace, or a map of patches for the parts.

type Patch = readonly [unknown] | Parts;
type Parts = { [key: string]: Patch };
type Tree = Readonly<Record<string, unknown>>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** Null if they are equal. Objects in the same place are expected to have the same keys, or else a different number. */
export function patchBetween(old: unknown, now: unknown): Patch | null {
  if (old === now) return null;
  if (!isTree(old) || !isTree(now)) return [now];
  if (sizeOf(now) !== sizeOf(old)) return [now];
  let patch: Parts | null = null;
  // A list's keys would be made as strings, one by one, on every tick.
  if (Array.isArray(now)) {
    for (let index = 0; index < now.length; index++) patch = withPart(patch, index, old[index], now[index]);
  } else {
    for (const key in now) patch = withPart(patch, key, old[key], now[key]);
  }
  return patch;
}

const sizeOf = (tree: Tree): number => (Array.isArray(tree) ? tree : Object.keys(tree)).length;

function withPart(patch: Parts | null, key: string | number, old: unknown, now: unknown): Parts | null {
  const part = patchBetween(old, now);
  if (part === null) return patch;
  const parts = patch ?? {};
  parts[key] = part;
  return parts;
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
