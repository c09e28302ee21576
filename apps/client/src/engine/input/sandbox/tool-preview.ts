import {
  type Box,
  boxAround,
  type Grid,
  isSolidAt,
  type SceneBody,
  type Spawnable,
  spawnableBody,
  tileAt,
  type Vec,
} from '@throughline/sim';

type Shape = Pick<SceneBody, 'kind' | 'position' | 'angle' | 'size' | 'aspect' | 'mirrored'>;

/** What a tool would do if it were used now. Only its own player sees it. */
export type ToolPreview = {
  readonly seat: number;
  readonly at: Vec;
} & ( // A finger doesn't hover, so until it comes down there is nothing to show.
  | { readonly tool: 'none' }
  | { readonly tool: 'spawn'; readonly thing: Shape; readonly isBlocked: boolean }
  | { readonly tool: 'drag' | 'delete'; readonly body: Shape | undefined }
  | { readonly tool: 'paint'; readonly box: Box; readonly runs: readonly Box[] }
);

export function spawnPreview(grid: Grid, seat: number, stock: Spawnable, at: Vec): ToolPreview {
  const { build, position, angle, mirrored } = spawnableBody(stock, [at.x, at.y], 0);
  const thing = { kind: build.kind, size: build.size, aspect: build.aspect, position, angle, mirrored };
  return { tool: 'spawn', seat, at, thing, isBlocked: isSolidAt(grid, at) };
}

/** The box is of whole tiles, and its runs are the stretches of each row that would take the paint. */
export function paintPreview(grid: Grid, seat: number, from: Vec, at: Vec): ToolPreview {
  const { left, bottom, right, top } = boxAround(from, at, 0);
  const box = {
    left: Math.floor(left),
    bottom: Math.floor(bottom),
    right: Math.floor(right) + 1,
    top: Math.floor(top) + 1,
  };
  const runs: Box[] = [];
  for (let y = Math.max(0, box.bottom); y < Math.min(grid.height, box.top); y++) {
    for (let x = Math.max(0, box.left); x < Math.min(grid.width, box.right); x++) {
      if (tileAt(grid, x, y)?.corners.length !== 4) continue;
      const joined = runs.at(-1)?.right === x && runs.at(-1)?.bottom === y ? runs.pop() : undefined;
      runs.push({ left: joined?.left ?? x, bottom: y, right: x + 1, top: y + 1 });
    }
  }
  return { tool: 'paint', seat, at, box, runs };
}
