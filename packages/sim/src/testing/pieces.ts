// Shorthand for the parts of a test's level.

/** Rows for an empty room with this much air inside a wall one tile thick. Its floor is at y = 1. */
export function room(width, height, wall = '#') {
  const edge = wall.repeat(width + 2);
  return [edge, ...Array(height).fill(`${wall}${'.'.repeat(width)}${wall}`), edge];
}

/** The rows with one tile changed. */
export function painted(rows, tile, x, y) {
  return rows.map((row, index) => (index === rows.length - 1 - y ? row.slice(0, x) + tile + row.slice(x + 1) : row));
}

export const spawn = (x, y = 1.6) => ({ type: 'spawn', at: [x, y] });
export const cube = (x, y, fields = {}) => ({ type: 'cube', id: 'box', at: [x, y], ...fields });
export const end = (x, y, facing, width = 2) => ({ at: [x, y], facing, width });
export const pair = (a, b, fields = {}) => ({ type: 'pair', a, b, ...fields });
