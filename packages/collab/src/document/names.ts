// Gives ids to a merged level's elements. Two people may have picked the same id, or wired to an element that is gone.

import type { ElementType } from '@throughline/sim';
import { type Fields, fieldsOfType } from './fields.ts';

export interface MergedElement {
  readonly kind: ElementType;
  /** Its references hold keys. */
  readonly fields: Fields;
}

/** Begins the key of an element that never existed. The rest is the id by which something referred to it. */
export const UNKNOWN = '?';

const keysIn = ({ kind, fields }: MergedElement): string[] =>
  [...fieldsOfType(kind)].flatMap(([name, { form }]) =>
    form === 'reference' || form === 'wires' ? ((fields.get(name) || []) as string | string[]) : [],
  );

/**
 * A different id for each key that has or needs one. An element that is gone keeps its id if that is free, so a wire to it
 * shows as a problem under the name that people knew, and never attaches to something else.
 */
export function idsByKey(
  present: ReadonlyMap<string, MergedElement>,
  removed: ReadonlyMap<string, MergedElement>,
): Map<string, string> {
  const referred = new Set([...present.values()].flatMap(keysIn));
  const keys = [...new Set([...present.keys(), ...referred])];
  const elementOf = (key: string): MergedElement | undefined => present.get(key) ?? removed.get(key);
  const wishOf = (key: string): string | undefined => {
    const element = elementOf(key);
    if (element) return element.fields.get('id') as string | undefined;
    return key.startsWith(UNKNOWN) ? key.slice(1) : undefined;
  };

  const [ids, taken] = [new Map<string, string>(), new Set<string>()];
  const give = (key: string, id: string): void => {
    ids.set(key, id);
    taken.add(id);
  };
  for (const key of keys) {
    const wish = wishOf(key);
    if (wish && !taken.has(wish)) give(key, wish);
  }
  const lastNumbers = new Map<string, number>();
  for (const key of keys) {
    if (ids.has(key) || !(referred.has(key) || wishOf(key))) continue;
    const stem = elementOf(key)?.kind ?? 'deleted';
    let number = (lastNumbers.get(stem) ?? 0) + 1;
    while (taken.has(stem + number)) number++;
    lastNumbers.set(stem, number);
    give(key, stem + number);
  }
  return ids;
}
