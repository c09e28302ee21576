// Finding a chamber by the table of contents, without loading the others.

import type { Chamber, Chapter } from './chamber.ts';
import { CONTENTS, type Entry } from './contents.ts';

export const entryNamed = (id: string): Entry | undefined => CONTENTS.find((entry) => entry.id === id);

/** Such as "2-1". */
export function labelOf({ id }: Chamber): string {
  const entry = entryNamed(id);
  if (entry === undefined) throw new RangeError(`The chamber "${id}" is in no chapter`);
  return entry.label;
}

/** Loads its chapter, and gives the same object as `CHAMBERS` has. */
export async function loadChamber({ id, chapter }: Entry): Promise<Chamber> {
  const exported: Record<string, Chapter> = await import(`./chambers/${chapter}/index.ts`);
  return Object.values(exported)
    .flatMap(({ chambers }) => chambers)
    .find((chamber) => chamber.id === id) as Chamber;
}
