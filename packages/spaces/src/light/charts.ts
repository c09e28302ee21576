// The light map holds only what is on the screen, in the real room or in a view, so its size ignores the level's.

import { type Box, boundsOf, type Grid, overlaps, type Transform } from '@throughline/sim';
import { ownOutline, type SpaceNode } from '../tree.ts';

/** A box of the level, and where it is in the light map. */
export interface Chart {
  readonly box: Box;
  /** From the level to the map's texels. */
  readonly toMap: Transform;
}

export interface MapLayout {
  /** In texels. */
  readonly width: number;
  readonly height: number;
  readonly charts: readonly Chart[];
  /** A node that shows none of the level has none. */
  readonly chartOf: ReadonlyMap<SpaceNode, Chart>;
}

/** Metres kept round a level and round each view: room for light to soak into walls, and for the blur. */
const MARGIN = 2;

/** Metres to which a chart's sides are rounded, so that texels stay put in the level as the camera moves. */
const SNAP = 2;

/** Metres left empty before the first chart, so that the map has a corner that is always dark. */
const GUTTER = 2;

/** Past either of these the map is drawn half as finely. The width fits any GPU. */
const MOST = { texels: 400_000, width: 4096 };

interface Region {
  readonly box: Box;
  readonly nodes: SpaceNode[];
}

/** Lays the parts of the level that some trees show side by side, at up to `density` texels to the metre. */
export function layOutMap(grid: Grid, trees: readonly SpaceNode[], density: number): MapLayout {
  let regions: Region[] = [];
  const visit = (node: SpaceNode): void => {
    const box = shownBy(node, grid);
    if (box) regions = merged(regions, { box, nodes: [node] });
    node.children.forEach(visit);
  };
  trees.forEach(visit);

  const across = regions.reduce((sum, { box }) => sum + box.right - box.left, GUTTER);
  const up = Math.max(0, ...regions.map(({ box }) => box.top - box.bottom));
  let scale = density;
  while (across * up * scale ** 2 > MOST.texels || across * scale > MOST.width) scale /= 2;

  const chartOf = new Map<SpaceNode, Chart>();
  let left = GUTTER;
  const charts = regions.map(({ box, nodes }) => {
    const chart = {
      box,
      toMap: { a: scale, b: 0, c: 0, d: scale, e: (left - box.left) * scale, f: -box.bottom * scale },
    };
    for (const node of nodes) chartOf.set(node, chart);
    left += box.right - box.left;
    return chart;
  });
  return { width: Math.ceil(across * scale), height: Math.ceil(up * scale), charts, chartOf };
}

function shownBy(node: SpaceNode, { width, height }: Grid): Box | null {
  const { left, bottom, right, top } = boundsOf(ownOutline(node));
  const down = (metres: number): number => SNAP * Math.floor((Math.max(0, metres) - MARGIN) / SNAP);
  const up = (metres: number, most: number): number => SNAP * Math.ceil((Math.min(most, metres) + MARGIN) / SNAP);
  const box = { left: down(left), bottom: down(bottom), right: up(right, width), top: up(top, height) };
  return box.left < box.right && box.bottom < box.top ? box : null;
}

/** Adds a region, joined with all that it touches. */
function merged(regions: readonly Region[], added: Region): Region[] {
  const touched = regions.find(({ box }) => overlaps(box, added.box));
  if (touched === undefined) return [...regions, added];
  const [a, b] = [touched.box, added.box];
  const box = {
    left: Math.min(a.left, b.left),
    bottom: Math.min(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
    top: Math.max(a.top, b.top),
  };
  touched.nodes.push(...added.nodes);
  return merged(
    regions.filter((region) => region !== touched),
    { box, nodes: touched.nodes },
  );
}
