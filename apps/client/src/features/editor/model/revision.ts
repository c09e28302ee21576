import type { Vec } from '@throughline/sim';
import type { LevelDoc } from '../../../session/levels/level-doc.ts';

/**
 * A document, with keys that identify its level and its elements through every edit. An id can't do that: it is
 * optional, can be changed, is used again once it is free, and recurs in other levels. Keys are never stored.
 */
export interface Revision {
  readonly doc: LevelDoc;
  readonly levelKey: symbol;
  /** One for each element. */
  readonly keys: readonly symbol[];
  /** How far the resize that made it moved everything. Partners' edits are moved by the same. */
  readonly shift?: Vec;
}

export const firstRevision = (doc: LevelDoc): Revision => revised({ doc, levelKey: Symbol(), keys: [] }, doc);

/** For an edit that leaves the elements in their order, and adds any new ones at the end. */
export const revised = ({ levelKey, keys }: Revision, doc: LevelDoc): Revision => ({
  doc,
  levelKey,
  keys: doc.elements.map((_, index) => keys[index] ?? Symbol()),
});
