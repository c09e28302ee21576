// A piece of a level, tiles and all, that can be put down again and again.

import { add, boundsOf, boxAround, sub, type Vec, vec } from '@throughline/sim';
import { type ClipboardContents, copy, paste } from './clipboard.ts';
import { type Revision, revised } from './revision.ts';
import { partsOf } from './shapes.ts';
import { letterAt, repaint } from './tiles.ts';

export interface Stamp {
  /** Its `centre` is the cell at its bottom left. */
  readonly clipboard: ClipboardContents;
  /** In tiles. */
  readonly size: Vec;
}

/** The tiles between two cells, and the elements that lie wholly among them. */
export function cutStamp(source: Revision, from: Vec, to: Vec): Stamp {
  const { left, bottom, right, top } = boundsOf([from, to]);
  const isInside = ({ x, y }: Vec): boolean => x >= left && x <= right + 1 && y >= bottom && y <= top + 1;
  const indices = [...source.doc.elements.keys()].filter((index) => {
    const parts = partsOf(source.doc, index);
    return parts.length > 0 && parts.every(({ at }) => isInside(at));
  });
  const clipboard = { ...copy(source, indices), centre: vec(left, bottom) };
  return { clipboard, size: vec(right - left + 1, top - bottom + 1) };
}

/** Its bottom-left cell, when it is held by its middle over `cell`. */
export const cornerOf = ({ size }: Stamp, cell: Vec): Vec => sub(cell, vec(size.x >> 1, size.y >> 1));

export function applyStamp(into: Revision, stamp: Stamp, cell: Vec): Revision {
  const [{ clipboard, size }, corner] = [stamp, cornerOf(stamp, cell)];
  const box = boxAround(corner, add(corner, sub(size, vec(1, 1))), 0);
  const painted = repaint(into.doc, box, (target) =>
    letterAt(clipboard.source.doc, add(clipboard.centre, sub(target, corner))),
  );
  // The elements keep their places among the tiles that came with them.
  return paste(revised(into, painted), clipboard, corner, false);
}
