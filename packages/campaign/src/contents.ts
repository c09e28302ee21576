// A table of contents, for a page that has yet to load the chambers. The client's build replaces this module with its
// value, so it must export only plain data.

import { playersOf } from './chamber.ts';
import { CHAPTERS } from './chambers/index.ts';

export interface Entry {
  readonly id: string;
  readonly name: string;
  /** Its chapter's id. */
  readonly chapter: string;
  /** Its chapter and its place there, counted from 1, such as "2-1". */
  readonly label: string;
  readonly players: number;
  readonly layout?: number;
}

/** In playing order. */
export const CONTENTS: readonly Entry[] = CHAPTERS.flatMap(({ id: chapter, chambers }, number) =>
  chambers.map((chamber, place) => ({
    id: chamber.id,
    name: chamber.level.file.name,
    chapter,
    label: `${number + 1}-${place + 1}`,
    players: playersOf(chamber),
    layout: chamber.layout,
  })),
);
