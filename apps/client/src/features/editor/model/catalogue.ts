// A level with one of everything, each in a cell of its own. The palette's pictures are cut from it.

import {
  add,
  type Box,
  boundsOf,
  boxAround,
  checkForm,
  type ElementType,
  TILES,
  type Vec,
  vec,
} from '@throughline/sim';
import { elementAt, type LevelDoc, withValue } from '../../../session/levels/level-doc.ts';
import { ELEMENT_TYPES, fieldsFor } from './fields.ts';
import { movePart } from './moving.ts';
import { place } from './placing.ts';
import { mountsOf, partsOf } from './shapes.ts';
import { AIR, rectangle } from './tiles.ts';

/** Tiles across a cell's air, and from one cell to the next. */
const [CELL_SIZE, PITCH] = [5, 6];

const COLUMNS = 7;

/** Metres across the closest view, and across the widest. */
const VIEW = { least: 1.7, most: 3.8 };

/** What there is to see of these lies inside their wall. */
const SUNKEN: readonly ElementType[] = ['pair', 'panel'];

/** Metres on a side of the sample zone. At its usual size its corners are too fine to see. */
const ZONE_SIDE = 1.3;

export interface Catalogue {
  readonly doc: LevelDoc;
  /** The square that shows each type of element, and each tile by its letter. */
  readonly views: ReadonlyMap<string, Box>;
}

export function makeCatalogue(): Catalogue {
  const letters = [...TILES.keys()];
  const cells = ELEMENT_TYPES.length + Math.ceil(letters.length / 4);
  const rows = Array(Math.ceil(cells / COLUMNS) * PITCH + 1).fill('#'.repeat(COLUMNS * PITCH + 1));
  const cornerOf = (cell: number): Vec => vec(1 + (cell % COLUMNS) * PITCH, 1 + Math.floor(cell / COLUMNS) * PITCH);
  const views = new Map<string, Box>();
  let doc = checkForm({ format: 1, rows, elements: [] });
  for (let cell = 0; cell < cells; cell++) {
    doc = rectangle(doc, cornerOf(cell), add(cornerOf(cell), vec(CELL_SIZE - 1, CELL_SIZE - 1)), AIR);
  }
  // The sample tiles float, four to a cell.
  for (const [index, letter] of letters.entries()) {
    const tile = add(cornerOf(ELEMENT_TYPES.length + (index >> 2)), vec(1 + 2 * (index & 1), 1 + (index & 2)));
    doc = rectangle(doc, tile, tile, letter);
    views.set(letter, boxAround(tile, add(tile, vec(1, 1)), 0.25));
  }
  for (const [cell, type] of ELEMENT_TYPES.entries()) {
    doc = placeSample(doc, type, add(cornerOf(cell), vec(CELL_SIZE / 2, 0)));
    views.set(type, viewOf(doc, doc.elements.length - 1));
  }
  return { doc, views };
}

function placeSample(doc: LevelDoc, type: ElementType, floor: Vec): LevelDoc {
  const above = (metres: number): Vec => add(floor, vec(0, metres));
  if (type === 'zone') {
    const shrink = (next: LevelDoc, side: string): LevelDoc =>
      withValue(next, ['elements', doc.elements.length, side], ZONE_SIDE);
    return ['width', 'height'].reduce(shrink, place(doc, type, above(1.5)));
  }
  if (fieldsFor(type, 'body').length === 0) {
    const low = place(doc, type, above(0.5));
    const element = elementAt(low, doc.elements.length);
    return mountsOf(element).length > 0 || 'mass' in element ? low : place(doc, type, above(1.5));
  }
  // What needs a body is shown with a cube.
  const [, end] = fieldsFor(type, 'place');
  const next = place(place(doc, 'cube', above(0.5)), type, above(end ? 2 : 0.5));
  return end ? movePart(next, next.elements.length - 1, end.path, above(0.4)) : next;
}

function viewOf(doc: LevelDoc, index: number): Box {
  const [element, parts] = [elementAt(doc, index), partsOf(doc, index)];
  const isMounted = mountsOf(element).length > 0;
  const shown = isMounted ? parts.slice(0, 1) : parts.filter(({ isControlPoint }) => !isControlPoint);
  const { left, right, bottom, top } = boundsOf(shown.flatMap(({ corners }) => corners));
  const side = Math.min(Math.max(right - left + 0.5, top - bottom + 0.5, VIEW.least), VIEW.most);
  const standsOut = isMounted && !SUNKEN.includes(element.type);
  const centre = vec((left + right) / 2, standsOut ? bottom + side / 2 - 0.25 : (bottom + top) / 2);
  return boxAround(centre, centre, side / 2);
}
