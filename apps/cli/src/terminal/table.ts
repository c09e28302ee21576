import { printable } from './printable.ts';

/** Lines of cells in columns. `isNumeric` picks the columns that line up on the right. */
export function table(rows: readonly (readonly string[])[], isNumeric: (column: number) => boolean): string {
  const cells = rows.map((row) => row.map(printable));
  // There can be a row for each file named, and spreading that many into `Math.max` overflows the stack.
  const widthOf = (column: number): number => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = cells[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string, column: number): string =>
    isNumeric(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return cells.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
