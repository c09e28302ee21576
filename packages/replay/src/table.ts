// A table of whole numbers, with a row for each tick, packed into bytes. docs/replay-format.md has the layout.

import { BLOCK_TICKS } from './notes.ts';

/** A block has the scene that it starts from, and one more for each tick. */
export const MAX_ROWS = BLOCK_TICKS + 1;

/** More than any position or speed in a level, in quantization steps, and than a block's turns of aim add up to. */
const MAX_VALUE = 1e7;

/** How a column is stored: always as differences, which are small and often zero. */
export interface Column {
  /** Stores the differences of its differences. They are smaller where a value changes steadily. */
  readonly isSmooth: boolean;
  /** For an angle, the steps in a turn, so that each difference goes the short way round. Otherwise 0. */
  readonly period: number;
}

export const PLAIN: Column = { isSmooth: false, period: 0 };

export class Table {
  rows = 0;
  /** Row after row. */
  readonly cells: Int32Array;

  constructor(
    readonly columns: readonly Column[],
    capacity = MAX_ROWS,
  ) {
    this.cells = new Int32Array(capacity * columns.length);
  }

  /** Gives the index in `cells` at which the new row starts. */
  addRow(): number {
    return this.rows++ * this.columns.length;
  }
}

/** Bytes in the longest code: 32 bits, at seven to a byte. */
const MAX_CODE_BYTES = 5;

/** The most columns in a table. */
const MAX_COLUMNS = 6;

const scratch = new Uint8Array(MAX_CODE_BYTES * MAX_COLUMNS * MAX_ROWS);

/** Gives the index after the code. */
function putCode(start: number, code: number): number {
  let [at, rest] = [start, code >>> 0];
  for (; rest >= 128; rest >>>= 7) scratch[at++] = rest | 128;
  scratch[at] = rest;
  return at + 1;
}

/** An even code is a run of zeros, and an odd one is one difference, with its sign in the second bit. */
const runCode = (zeros: number): number => (zeros - 1) << 1;
const differenceCode = (difference: number): number => ((Math.abs(difference) - 1) << 2) | (difference < 0 ? 3 : 1);

export function packTable(table: Table): Uint8Array {
  let length = 0;
  for (let column = 0; column < table.columns.length; column++) length = packColumn(table, column, length);
  return scratch.slice(0, length);
}

function packColumn({ cells, rows, columns }: Table, column: number, start: number): number {
  const { isSmooth, period } = columns[column] as Column;
  let at = start;
  let last = 0;
  let slope = 0;
  let zeros = 0;
  for (let cell = column; cell < rows * columns.length; cell += columns.length) {
    let change = (cells[cell] as number) - last;
    last += change;
    if (period > 0) change -= period * Math.round(change / period);
    const difference = change - slope;
    if (isSmooth) slope = change;
    if (difference === 0) {
      zeros++;
      continue;
    }
    if (zeros > 0) at = putCode(at, runCode(zeros));
    at = putCode(at, differenceCode(difference));
    zeros = 0;
  }
  return zeros > 0 ? putCode(at, runCode(zeros)) : at;
}

/** Throws unless the bytes hold exactly that many rows, of values that could be drawn. */
export function unpackTable(columns: readonly Column[], rows: number, bytes: Uint8Array): Table {
  const table = new Table(columns, rows);
  table.rows = rows;
  let at = 0;
  for (let column = 0; column < columns.length; column++) at = unpackColumn(table, column, bytes, at);
  if (at !== bytes.length) throw new RangeError('A table has the wrong length');
  return table;
}

function unpackColumn({ cells, columns }: Table, column: number, bytes: Uint8Array, start: number): number {
  const { isSmooth } = columns[column] as Column;
  const width = columns.length;
  let at = start;
  let value = 0;
  let slope = 0;
  for (let cell = column; cell < cells.length; ) {
    let code = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      if (at === bytes.length || shift === 7 * MAX_CODE_BYTES) throw new RangeError('A code has no end');
      byte = bytes[at++] as number;
      code |= (byte & 127) << shift;
    }
    if (!isSmooth) slope = 0;
    if (code & 1) {
      slope += ((code >>> 2) + 1) * (1 - (code & 2));
      value += slope;
      cells[cell] = value;
      cell += width;
    } else {
      const last = cell + (code >>> 1) * width;
      if (last >= cells.length) throw new RangeError('A run is longer than its column');
      for (; cell <= last; cell += width) {
        value += slope;
        cells[cell] = value;
      }
    }
    // A run goes in a straight line, so its end is its furthest point.
    checkValue(value);
  }
  return at;
}

/** A table from lists of values, as format 1 has them. A column that has no list is all zeros. */
export function tableOf(columns: readonly Column[], lists: readonly (readonly number[])[]): Table {
  const rows = Math.min(...lists.map(({ length }) => length));
  const table = new Table(columns, rows);
  table.rows = rows;
  for (const [column, list] of lists.entries()) {
    for (let row = 0; row < rows; row++) table.cells[row * columns.length + column] = checkValue(list[row] as number);
  }
  return table;
}

function checkValue(value: number): number {
  if (value >= MAX_VALUE || value <= -MAX_VALUE) throw new RangeError('A body has no sound place');
  return value;
}
