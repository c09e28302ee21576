// Plays a list of edits into a level. Any list of valid edits gives a level whose fields are all in range.

import {
  type Box,
  checkForm,
  LEVEL_FORMAT,
  type LevelFile,
  LIMITS,
  type Vec,
  vec,
  withoutSolution,
  writeLevel,
} from '@throughline/sim';
import { strFromU8, strToU8 } from 'fflate';
import type { Change, Edit, Span } from './edit.ts';
import { elementFrom, type Fields, fieldsOfType, settingsFrom } from './fields.ts';
import { idsByKey, type MergedElement } from './names.ts';
import { movedPlace } from './places.ts';

/** What a tile is until somebody paints it. The editor grows a level with the same. */
export const UNPAINTED = '#';

/** A shared level as it is at one time, with what is needed to describe an edit of it. */
export interface Snapshot {
  readonly file: LevelFile;
  /** One for each element. */
  readonly keys: readonly string[];
  /** Where its bottom-left corner is, from the corner that it had when it was first shared. */
  readonly origin: Vec;
  /** The key behind each id that a reference may hold. */
  readonly keysById: ReadonlyMap<string, string>;
  /** As they were set, which may be more than the file shows. */
  readonly settings: Fields;
  /** Changes that are left out, because together with the others they would pass a limit on levels. */
  readonly leftOut: number;
}

const put = (fields: Fields, name: string, value: unknown): unknown =>
  value === null || value === undefined ? fields.delete(name) : fields.set(name, value);

function isAllowedSize({ left, bottom, right, top }: Box): boolean {
  const [width, height] = [right - left, top - bottom];
  const sidesFit = Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.tilesOnASide;
  return sidesFit && width * height <= LIMITS.tiles;
}

class Merger {
  edges: Box = { left: 0, bottom: 0, right: 1, top: 1 };
  leftOut = 0;
  readonly painted: (readonly Span[])[] = [];
  readonly settings: Fields = new Map();
  /** In the order in which they were added. */
  readonly present = new Map<string, MergedElement>();
  readonly removed = new Map<string, MergedElement>();

  apply(change: Change): void {
    if (change.type === 'tiles') this.painted.push(change.spans);
    else if (change.type === 'setting') put(this.settings, change.name, change.value);
    else if (change.type === 'edges') this.resize({ ...this.edges, ...change.to });
    else if (change.type === 'add') this.add(change.key, { kind: change.kind, fields: new Map(change.fields) });
    else if (change.type === 'remove') this.remove(change.key);
    else if (change.type === 'wire') this.wire(change);
    else if (change.type === 'field') {
      const element = this.present.get(change.key);
      if (element?.kind === change.kind) put(element.fields, change.name, change.value);
    }
  }

  remove(key: string): void {
    const element = this.present.get(key);
    if (element) this.removed.set(key, element);
    this.present.delete(key);
  }

  private resize(edges: Box): void {
    if (isAllowedSize(edges)) this.edges = edges;
    else this.leftOut++;
  }

  private add(key: string, element: MergedElement): void {
    this.present.delete(key);
    if (this.present.size < LIMITS.elements) this.present.set(key, element);
    else this.leftOut++;
  }

  private wire({ key, name, to, isOn }: Extract<Change, { type: 'wire' }>): void {
    const element = this.present.get(key);
    const field = element && fieldsOfType(element.kind).get(name);
    if (element === undefined || field?.form !== 'wires') return;
    const old = (element.fields.get(name) ?? []) as string[];
    if (old.includes(to) === isOn) return;
    const wires = isOn ? [...old, to] : old.filter((other) => other !== to);
    if (field.schema.safeParse(wires).success) element.fields.set(name, wires);
    else this.leftOut++;
  }
}

/** The edges are a window on the tiles, so what a resize cuts off comes back with the next that makes room for it. */
function rowsOf({ edges: { left, bottom, right, top }, painted }: Merger): string[] {
  const rows = Array.from({ length: top - bottom }, () => new Uint8Array(right - left).fill(UNPAINTED.charCodeAt(0)));
  for (const [x, y, letters, times] of painted.flat()) {
    const [row, from, to] = [rows[top - 1 - y], Math.max(x, left), Math.min(x + letters.length * times, right)];
    if (row === undefined || from >= to) continue;
    if (letters.length === 1) row.fill(letters.charCodeAt(0), from - left, to - left);
    else for (let column = from; column < to; column++) row[column - left] = letters.charCodeAt(column - x);
  }
  return rows.map((row) => strFromU8(row, true));
}

function snapshotOf(merger: Merger): Snapshot {
  const { edges, present, removed, settings, leftOut } = merger;
  const [origin, ids] = [vec(edges.left, edges.bottom), idsByKey(present, removed)];
  const idOf = (key: unknown): string => ids.get(key as string) ?? '';
  const elements = [...present].map(([key, { kind, fields }]) => {
    const shown = [...fields].map(([name, value]): [string, unknown] => {
      const form = fieldsOfType(kind).get(name)?.form;
      if (form === 'place') return [name, value && movedPlace(value, vec(-origin.x, -origin.y))];
      if (form === 'wires') return [name, (value as string[]).map(idOf)];
      return [name, form === 'reference' ? idOf(value) : value];
    });
    return elementFrom(kind, ids.has(key) ? [...shown, ['id', ids.get(key)]] : shown);
  });
  const file = checkForm({ ...settingsFrom(settings), format: LEVEL_FORMAT, rows: rowsOf(merger), elements });
  const keysById = new Map([...ids].map(([key, id]) => [id, key]));
  return { file, keys: [...present.keys()], origin, keysById, settings, leftOut };
}

/** A character of JSON takes three bytes at most, and the spaces of a level file at most one more. */
const isTooLarge = (file: LevelFile): boolean =>
  4 * JSON.stringify(file).length > LIMITS.fileBytes && strToU8(writeLevel(file)).length > LIMITS.fileBytes;

/** Where two edits set the same thing, the later one in the list wins. */
export function merge(edits: Iterable<Edit>): Snapshot {
  const merger = new Merger();
  for (const edit of edits) for (const change of edit) merger.apply(change);
  let snapshot = snapshotOf(merger);
  // A file over the limit could be saved and never opened. The solution goes first, and then the newest elements.
  while (isTooLarge(snapshot.file)) {
    const { file, keys } = snapshot;
    if (file.solution && !isTooLarge(withoutSolution(file))) merger.settings.delete('solution');
    else if (keys.length === 0) break;
    else for (const key of keys.slice(keys.length >> 1)) merger.remove(key);
    merger.leftOut++;
    snapshot = snapshotOf(merger);
  }
  return snapshot;
}
