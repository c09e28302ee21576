// The ids and tags of the replays in a folder, as read at one time.

/** Room for an id and every tag that a replay can have, with a dot before each tag. */
const ROW_BYTES = 96;

const ROWS_PER_PAGE = 1024;

/** The digits at the start of an id that give its time, in base 36. */
export const TIME_DIGITS = 9;

/**
 * Each replay is a row, which is a number. Its text is kept outside the heap: as 100,000 sets of strings and objects,
 * every garbage collection during a listing would copy them, and hold up the rooms for tens of milliseconds.
 */
export class Inventory {
  private readonly pages: Buffer[] = [];
  private readonly lengths: number[] = [];
  private readonly times: number[] = [];
  private readonly rowsByHash = new Map<number, number>();

  rows(): Iterable<number> {
    return this.lengths.keys();
  }

  /** Adds an id if it is new. Expects only letters and digits in it. */
  rowOf(id: string): number {
    let hash = hashOf(id);
    for (let row = this.rowsByHash.get(hash); row !== undefined; row = this.rowsByHash.get(++hash)) {
      if (this.textOf(row).startsWith(id)) return row;
    }
    const row = this.lengths.push(0) - 1;
    if (row % ROWS_PER_PAGE === 0) this.pages.push(Buffer.alloc(ROWS_PER_PAGE * ROW_BYTES));
    this.rowsByHash.set(hash, row);
    this.times.push(Number.parseInt(id.slice(0, TIME_DIGITS), 36));
    this.append(row, id);
    return row;
  }

  /** A tag that doesn't fit is none of ours, and is passed over. */
  addTag(row: number, tag: string): void {
    this.append(row, `.${tag}`);
  }

  idAndTags(row: number): [id: string, ...tags: string[]] {
    return this.textOf(row).split('.') as [string, ...string[]];
  }

  /** Compares two rows, for a sort. */
  readonly newestFirst = (a: number, b: number): number =>
    (this.times[b] as number) - (this.times[a] as number) || (this.textOf(a) < this.textOf(b) ? 1 : -1);

  private append(row: number, text: string): void {
    const length = this.lengths[row] as number;
    if (length + text.length > ROW_BYTES) return;
    this.lengths[row] = length + this.pageOf(row).write(text, startOf(row) + length, 'latin1');
  }

  private textOf(row: number): string {
    return this.pageOf(row).toString('latin1', startOf(row), startOf(row) + (this.lengths[row] as number));
  }

  private pageOf(row: number): Buffer {
    return this.pages[Math.floor(row / ROWS_PER_PAGE)] as Buffer;
  }
}

const startOf = (row: number): number => (row % ROWS_PER_PAGE) * ROW_BYTES;

/** 29 bits, so that it stays a small integer, which takes no room on the heap. */
function hashOf(id: string): number {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return hash >>> 3;
}
