// Everything in a level that never moves, painted once. Portals are left out: their wedges are drawn over it.

import {
  addTimes,
  boundsOf,
  type Face,
  type Level,
  overlaps,
  type Segment,
  traceFaces,
  type Vec,
  vec,
} from '@throughline/sim';
import { cornersOf, type RoomPiece } from '@throughline/spaces';
import { presentationOf } from '../../elements/registry.ts';
import { type Canvas2D, clipped, fill, polygon, stroke } from '../art/canvas.ts';
import { type Decal, decalAt, paintDecal } from '../art/decal.ts';
import type { Drawing } from '../art/drawing.ts';
import { css } from '../art/palette.ts';
import { scatter, steps } from '../themes/shared/random.ts';
import type { Theme } from '../themes/shared/theme.ts';
import { boxOf, CEILING, clearingsOf, FLOOR, propsOn } from './dressing.ts';
import { featuresOf } from './features.ts';
import { lampsOn } from './lamps.ts';
import { isRock, outdoorsOf, type Skyline, skylineOf } from './outdoors.ts';
import { edgeOf, screensOf, wallsOf } from './walls.ts';

/** Tiles of rock painted round a level. */
export const ROOM_MARGIN = 1;

/** Windows through which the sun falls, at most: more would light a room evenly. */
const SUNBEAMS = 2;

/** A room's decals, in the order in which they are drawn. Those of `wall` and `air` show only over the air. */
export interface RoomDecals {
  readonly solid: readonly Decal[];
  /** These lie behind the windows and the open sky. */
  readonly wall: readonly Decal[];
  readonly air: readonly Decal[];
  readonly edges: readonly Decal[];
}

/** A level, dressed as a place. */
export interface Room {
  readonly theme: Theme;
  readonly seed: number;
  /** The faces of the rock, without glass and grating. */
  readonly faces: readonly Face[];
  readonly decals: RoomDecals;
  /** The convex outline of each window. */
  readonly windows: readonly (readonly Vec[])[];
  readonly outdoors: readonly RoomPiece[];
  readonly skyline: Skyline;
  /** Where the ceiling lamps shine from, and the lines across windows from which the sun falls. */
  readonly lamps: readonly Vec[];
  readonly sunbeams: readonly Segment[];
}

export function roomOf(level: Level, theme: Theme): Room {
  const { grid, file } = level;
  const seed = [...file.name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1_000_003, 0);
  const faces = traceFaces({ ...grid, tiles: grid.tiles.map((tile) => (isRock(tile) ? tile : null)) }).all;
  const shown = faces.filter(({ facing, from }) => !(file.sky && facing === CEILING && from.y === grid.height));
  const outdoors = outdoorsOf(level);
  const signs = file.elements.flatMap((element) => presentationOf(element).decal?.(element) ?? []);
  // A window would be taken for part of an exit.
  const exits = clearingsOf(file.elements.filter(({ type }) => type === 'exit'));
  const site = { level, theme, seed, taken: [...signs.map(boxOf), ...exits, ...outdoors.map(({ box }) => box)] };
  const features = featuresOf(site).filter(({ opening }) => !(file.dark && opening));
  const ceilings = file.dark ? [] : shown.filter(({ facing }) => facing === CEILING);
  const lamps = ceilings.flatMap((ceiling) => lampsOn(ceiling, level, signs.map(boxOf)));
  const fittings = lamps.map((at): Decal => ({ ...decalAt(theme.lamp, at), lighting: 'legible' }));
  const obstacles = [...[...signs, ...fittings].map(boxOf), ...clearingsOf(file.elements)];
  const windows = features.flatMap(({ opening }) => (opening ? [opening] : []));
  const decals = {
    solid: wallsOf(level, faces, shown, theme),
    wall: [
      ...patternOver(level, theme.backWall.pattern),
      ...shown.filter(({ facing, length }) => facing === FLOOR && length >= 2).flatMap((face) => dadoOf(face, theme)),
    ],
    air: [
      ...features.map(({ decal }) => decal),
      ...shown.flatMap((face) => ([FLOOR, CEILING].includes(face.facing) ? propsOn(face, site, obstacles) : [])),
      ...fittings,
      ...signs,
      ...screensOf(grid),
    ],
    edges: shown.map(edgeOf),
  };
  return {
    ...{ theme, seed, faces, decals, windows, outdoors },
    skyline: skylineOf(level, outdoors, theme.land, seed),
    lamps: lamps.map((at) => addTimes(at, vec(0, -1), theme.lamp.height / 2)),
    sunbeams: outdoors.length > 0 ? [] : sunbeamsOf(windows, seed),
  };
}

/** The decals that must be drawn again over a room's windows and open sky. */
export function decalsInFront({ decals, windows, outdoors }: Room): Pick<RoomDecals, 'air' | 'edges'> {
  const views = [...windows.map(boundsOf), ...outdoors.map(({ box }) => box)];
  const isInFront = (decal: Decal): boolean => {
    const box = boxOf(decal);
    return decal.lighting !== undefined || views.some((view) => overlaps(view, box));
  };
  return { air: decals.air.filter(isInFront), edges: decals.edges.filter(isInFront) };
}

/** The back wall's colour and shade, which can be painted coarsely. The rock stays clear: the land is drawn behind it. */
export function paintBackdrop(ctx: Canvas2D, { faces, theme }: Room): void {
  const air = outlineOf(faces);
  // The back wall runs on under the tiles, so that no rock shows at the edges of a coarse backdrop.
  stroke(ctx, air, css(theme.colours.wall), 0.3);
  fill(ctx, air, css(theme.colours.wall));
  clipped(ctx, air, () => {
    // Overlaid strokes of the outline shade the corners, without the blur filter that Safari's canvas lacks.
    for (let width = 2.6; width > 0.15; width *= 0.8) stroke(ctx, air, css(theme.colours.rock, 0.03), width);
  });
}

export function paintDecals(ctx: Canvas2D, faces: readonly Face[], { solid, wall, air, edges }: RoomDecals): void {
  const paint = (some: readonly Decal[]): void => {
    for (const decal of some) paintDecal(ctx, decal);
  };
  paint(solid);
  clipped(ctx, outlineOf(faces), () => paint([...wall, ...air]));
  paint(edges);
}

function outlineOf(faces: readonly Face[]): Path2D {
  const [outline, traced] = [new Path2D(), new Set<Face>()];
  for (const first of faces) {
    const loop: Face[] = [];
    for (let face = first; !traced.has(face); face = faces[face.after] as Face) {
      loop.push(face);
      traced.add(face);
    }
    if (loop.length > 0) outline.addPath(polygon(loop.map(({ from }) => from)));
  }
  return outline;
}

function patternOver({ grid }: Level, pattern: Drawing): Decal[] {
  const middles = (extent: number, pitch: number): number[] => steps(pitch / 2, extent + pitch / 2 - 0.01, pitch);
  return middles(grid.width, pattern.width).flatMap((x) =>
    middles(grid.height, pattern.height).map((y) => decalAt(pattern, vec(x, y))),
  );
}

function dadoOf({ from, to }: Face, { backWall: { dado } }: Theme): Decal[] {
  const within = cornersOf({ left: to.x, bottom: from.y, right: from.x, top: from.y + dado.height });
  return steps(Math.floor(to.x / dado.width), Math.ceil(from.x / dado.width) - 1).map((index) => ({
    ...decalAt(dado, vec((index + 0.5) * dado.width, from.y + dado.height / 2)),
    within,
  }));
}

function sunbeamsOf(windows: Room['windows'], seed: number): Segment[] {
  const boxes = windows.map(boundsOf).filter(({ top, bottom }) => top - bottom > 2);
  return boxes
    .sort((a, b) => scatter(a.left, a.bottom, seed) - scatter(b.left, b.bottom, seed))
    .slice(0, SUNBEAMS)
    .map(({ left, right, top }) => ({ from: vec(left + 0.3, top - 0.9), to: vec(right - 0.3, top - 0.9) }));
}
