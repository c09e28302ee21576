// The places where the search thinks of putting a portal.

import {
  addTimes,
  boxAround,
  castRay,
  dot,
  type Face,
  type Facing,
  facesNear,
  facingVector,
  isSeeThrough,
  kindOf,
  type Level,
  outOfWall,
  platformFaces,
  type ShotContext,
  type State,
  startState,
  sub,
  type Vec,
  worldOf,
} from '@throughline/sim';

/** Metres between targets on a panel: the width of the usual portal. */
const SPACING = 2;

/** A level with more panel than this many targets would cover has them further apart. */
const MOST_TARGETS = 160;

/** Metres within which a point counts as lying on a face. */
const ON_FACE = 0.05;

/** A set of targets, with one bit for each. */
export type TargetSet = bigint;

/** An unbroken stretch of wall that takes portals, at least some of the time. */
interface Panel {
  readonly index: number;
  readonly face: Face;
  readonly from: number;
  readonly to: number;
  /** The element that turns it to metal and back, if there is one. */
  readonly shutter: number | null;
}

export interface Target {
  readonly index: number;
  readonly bit: TargetSet;
  readonly panel: Panel;
  readonly facing: Facing;
  /** Metres from the start of its face. */
  readonly along: number;
}

export function shotContextOf(level: Level, state: State): ShotContext {
  const world = worldOf(level, state);
  return { level: world.level, portals: world.portals, statuses: state.statuses, kindOf };
}

export function targetsOf(level: Level): Target[] {
  const panels = panelsOf(level);
  const total = panels.reduce((sum, { from, to }) => sum + to - from, 0);
  const spacing = Math.max(SPACING, total / MOST_TARGETS);
  const opposites = pointsOppositeSwitches(level);
  return panels
    .flatMap((panel) => {
      const { face, from, to } = panel;
      const inset = Math.min(SPACING, to - from) / 2;
      const gaps = Math.round((to - from - 2 * inset) / spacing);
      const even = Array.from({ length: gaps + 1 }, (_, index) =>
        gaps === 0 ? (from + to) / 2 : from + inset + (index * (to - from - 2 * inset)) / gaps,
      );
      const lined = opposites
        .flatMap((point) => alongPanel(panel, face, point) ?? [])
        .filter((along) => even.every((other) => Math.abs(other - along) > SPACING / 8));
      return [...even, ...lined].map((along) => ({ panel, facing: face.facing, along }));
    })
    .map((target, index) => ({ ...target, index, bit: 1n << BigInt(index) }));
}

function panelsOf(level: Level): Panel[] {
  const faces = [...level.faces.all, ...platformFaces(shotContextOf(level, startState(level, [])))];
  const tiled = faces.flatMap((face) =>
    face.surfaces.flatMap(({ material, from, to }) => (material === 'panel' ? { face, from, to, shutter: null } : [])),
  );
  const shuttered = level.file.elements.flatMap((element, shutter) =>
    (kindOf(element).wallMaterial ? (level.wallSpans[shutter] ?? []) : []).map(({ face, from, to }) => ({
      face: level.faces.all[face] as Face,
      from,
      to,
      shutter,
    })),
  );
  return [...tiled, ...shuttered].map((panel, index) => ({ ...panel, index }));
}

/** A portal at one of these sends a beam straight to a receiver, or drops a thing straight on a plate. */
function pointsOppositeSwitches({ file, grid }: Level): Vec[] {
  return file.elements.flatMap((element) => {
    if (!('facing' in element && kindOf(element).signal)) return [];
    return castRay(grid, [], { ...outOfWall(element), reach: Infinity }, (tile) => !isSeeThrough(tile))?.point ?? [];
  });
}

/** Metres along a face at which a point lies, if it is on the panel. */
function alongPanel({ from, to }: Panel, face: Face, point: Vec): number | undefined {
  const offset = sub(point, face.from);
  const along = dot(offset, face.tangent);
  return Math.abs(dot(offset, facingVector(face.facing))) < ON_FACE && from <= along && along <= to ? along : undefined;
}

/** A target's face, where it is now. */
function faceOf(context: ShotContext, { panel: { face } }: Target): Face {
  return face.slab ? (platformFaces(context).find(({ id }) => id === face.id) as Face) : face;
}

/** Where a target is now, or the point of its panel that is `offset` metres from it. */
export function pointOf(context: ShotContext, target: Target, offset = 0): Vec {
  const [face, { from, to }] = [faceOf(context, target), target.panel];
  return addTimes(face.from, face.tangent, Math.min(to - ON_FACE, Math.max(from + ON_FACE, target.along + offset)));
}

/** A point on a panel, as the nearest target and the metres from it. */
export interface Spot {
  readonly target: Target;
  readonly offset: number;
}

/** Finds the spot at a point, if that is on a panel. */
export type FindSpot = (context: ShotContext, point: Vec) => Spot | undefined;

export function spotFinder(targets: readonly Target[]): FindSpot {
  const byFace = new Map<number, Target[]>();
  for (const target of targets) byFace.set(target.panel.face.id, [...(byFace.get(target.panel.face.id) ?? []), target]);
  return (context, point) => {
    let nearest: Spot | undefined;
    for (const face of [
      ...facesNear(context.level.faces, boxAround(point, point, ON_FACE)),
      ...platformFaces(context),
    ]) {
      for (const target of byFace.get(face.id) ?? []) {
        const offset = (alongPanel(target.panel, face, point) ?? Infinity) - target.along;
        if (Math.abs(offset) < Math.abs(nearest?.offset ?? Infinity)) nearest = { target, offset };
      }
    }
    return nearest;
  };
}
