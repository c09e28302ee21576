import {
  addHours,
  addTimes,
  compose,
  dot,
  filtered,
  type Grid,
  IDENTITY,
  invert,
  type Link,
  leftOf,
  mapPoint,
  type OpenPortal,
  partnerId,
  sub,
  type Transform,
  times,
  unit,
} from '@throughline/sim';
import { multiply, WHITE } from './colour.ts';
import { FLAT, isLoop, type Perspective, perspectiveOf, project } from './perspective.ts';
import {
  clip,
  clipAll,
  cornersOf,
  type HalfPlane,
  lineThrough,
  type Polygon,
  pullBack,
  sidesOf,
  signedArea,
  valueAt,
} from './polygon.ts';
import { wallThickness } from './room-pieces.ts';

/** One appearance of the level on the screen: the real room, or what some chain of portals shows of it. */
export interface SpaceNode {
  readonly depth: number;
  /** The portal of its parent through which it is seen. */
  readonly via: OpenPortal | null;
  /** Takes a point of the level to where it appears in the real room, before any perspective. */
  readonly transform: Transform;
  readonly perspective: Perspective;
  /** The part of the level that it shows. This and the lines below are in the level's own coordinates. */
  readonly outline: Polygon;
  /** As 0xRRGGBB: the tints of the pairs that it is seen through, multiplied together. */
  readonly tint: number;
  /** What those pairs would do, together, to the colour and the hour of a body that walked in from the real room. */
  readonly filter: Link['filter'];
  readonly hours: number;
  /** Its soft edges, four at most. The node is transparent where one is 0, and opaque where all have reached 1. */
  readonly feathers: readonly HalfPlane[];
  /** How much fog lies in the way: 0 at the first portal, and 1 where half of the light is lost. */
  readonly haze: HalfPlane;
  readonly children: SpaceNode[];
}

export interface View {
  /** The part of the level's plane that is on the screen. */
  readonly outline: Polygon;
  /** The part of `outline` that the interface leaves uncovered. A loop's horizon is at its edge, or halfway to the screen's. */
  readonly clear?: Polygon;
  readonly pixelsPerMetre: number;
  readonly maxNodes: number;
  readonly maxDepth: number;
  /** How far a portal has opened, above 0 and up to 1. */
  opening(portal: OpenPortal): number;
}

/**
 * How far in front of a portal its virtual eye is, in half-widths. The wedge is what that eye sees through the mouth:
 * wide from the real room; a straight strip when nested, or the screen would be all clutter; nearly everything in a loop.
 */
export const EYE = { real: 1.8, nested: 1e6, loop: 0.15 } as const;

/** Square pixels under which a node is not worth drawing. A loop's last copies are slivers, but its tip is made of them. */
const LEAST_AREA = { alone: 12, inLoop: 0.4 };

/** The share of a wall's thickness over which a wedge fades out. */
const FADE = 0.35;

/** Metres over which a wedge's sides soften: about two pixels, which does the work of antialiasing. */
const SOFT_EDGE = 0.08;

/** How far behind a portal the haze is 1. A loop's goes by its horizon, or the first copy would hide the rest. */
const HAZE_DEPTH = { halfWidths: 7, horizons: 4.5 };

/** The haze that each further portal adds, so that spaces nested in a small one still recede. */
const HAZE_PER_PORTAL = 0.05;

/** Half-widths behind a portal at which its wedge ends, however thick the wall. More would distract from the real room. */
const MAX_REACH = { flat: 13, inLoop: 4 };

/** Metres over which a wedge begins at its mouth: far less than a pixel. */
const SHARP_EDGE = 1e-4;

/** Copies of a loop that are laid out. The last ones are far under a pixel wide. */
const LOOP_COPIES = 64;

/** Metres of wall that one copy of a loop keeps before the next takes over. */
const LOOP_WALL = 1;

/**
 * Half-widths to each side of a loop's axis at which its view begins to fade, and has gone. Further out, each copy's
 * corners and side views would stick out like the teeth of a comb.
 */
const LOOP_FLANK = { whole: 3, gone: 5 };

/** Soft edges that a node may have: as many as a vertex carries. */
const MAX_FEATHERS = 4;

/** Finds what the portals show, nested as deep as is visible. Within the budget, the largest nodes come first. */
export function growSpaceTree(grid: Grid, portals: readonly OpenPortal[], view: View): SpaceNode {
  const root: SpaceNode = {
    depth: 0,
    via: null,
    transform: IDENTITY,
    perspective: FLAT,
    outline: view.outline,
    tint: WHITE,
    filter: { takes: 0, gives: 0 },
    hours: 0,
    feathers: [],
    haze: { x: 0, y: 0, offset: 0 },
    children: [],
  };
  const walls = portals.map((portal) => ({ portal, thickness: wallThickness(grid, portal) }));
  const levelSides = sidesOf(cornersOf({ left: 0, bottom: 0, right: grid.width, top: grid.height }));
  const screenSides = sidesOf(root.outline);
  const waiting: { parent: SpaceNode; node: SpaceNode; area: number }[] = [];

  const lookFrom = (parent: SpaceNode): void => {
    for (const { portal, thickness } of parent.depth < view.maxDepth ? walls : []) {
      const node = nodeBeyond(parent, portal, thickness, view);
      if (node === null) continue;
      const shown = clipAll(node.outline, levelSides).map((at) =>
        project(node.perspective, mapPoint(node.transform, at)),
      );
      const area = Math.abs(signedArea(clipAll(shown, screenSides))) * view.pixelsPerMetre ** 2;
      if (area >= (repeats(parent.perspective, parent.via, portal) ? LEAST_AREA.inLoop : LEAST_AREA.alone))
        waiting.push({ parent, node, area });
    }
  };
  lookFrom(root);
  for (let count = 1; count < view.maxNodes; count++) {
    const next = waiting.sort((a, b) => a.area - b.area).pop();
    if (next === undefined) break;
    next.parent.children.push(next.node);
    lookFrom(next.node);
  }
  return root;
}

/** The part of a node's outline that it draws itself. In a loop, the next copy replaces all that lies further on. */
export function ownOutline({ via, outline, perspective }: SpaceNode): Polygon {
  if (via === null || !repeats(perspective, via, via)) return outline;
  return clip(outline, lineThrough(addTimes(via.at, via.normal, -LOOP_WALL), via.normal));
}

const repeats = (perspective: Perspective, via: OpenPortal | null, portal: OpenPortal): boolean =>
  perspective !== FLAT && via?.id === portal.id && isLoop(portal);

function nodeBeyond(parent: SpaceNode, portal: OpenPortal, thickness: number, view: View): SpaceNode | null {
  const { at, normal, halfWidth, link } = portal;
  const isFirst = parent.via === null;
  if (parent.via?.id === partnerId(portal.id) || !(isFirst || showsMouth(parent, portal))) return null;
  const [startsLoop, isRepeat] = [isFirst && isLoop(portal), repeats(parent.perspective, parent.via, portal)];

  const behind = lineThrough(at, times(normal, -1));
  // A strip stays within a platform, and leaves enough of it showing to be seen as solid.
  const sides = portal.slab
    ? wedgeSides({ ...portal, halfWidth: halfWidth * view.opening(portal) }, EYE.nested)
    : wedgeSides(portal, isFirst ? EYE.real / view.opening(portal) : isRepeat ? EYE.loop : EYE.nested);
  const reach = Math.min(thickness, (parent.perspective === FLAT ? MAX_REACH.flat : MAX_REACH.inLoop) * halfWidth);
  const end =
    startsLoop || isRepeat ? [] : [lineThrough(addTimes(at, normal, -reach), times(normal, 1 / (FADE * reach)))];
  const within = startsLoop ? loopReach(portal) : ownOutlineFor(parent, isRepeat);
  const flanks = startsLoop ? flanksOf(portal) : [];
  const outline = clipAll(within, [behind, ...sides, ...flanks, ...end]);
  if (outline.length < 3) return null;

  const room = Math.max(distanceToEdge(portal, view.clear ?? view.outline), distanceToEdge(portal, view.outline) / 2);
  const horizon = Math.min(thickness, room);
  const hazeDepth = startsLoop
    ? HAZE_DEPTH.horizons * (horizon + EYE.real * halfWidth)
    : HAZE_DEPTH.halfWidths * halfWidth;
  const haze = isFirst
    ? lineThrough(at, times(normal, -1 / hazeDepth))
    : { ...parent.haze, offset: parent.haze.offset + HAZE_PER_PORTAL };
  const feathers = isFirst ? [...sides, ...flanks, ...end] : nearestTo(outline, [...parent.feathers, ...end]);
  const back = invert(link.transform);
  return {
    depth: parent.depth + 1,
    via: portal,
    transform: compose(parent.transform, back),
    perspective: startsLoop
      ? perspectiveOf(portal, EYE.real * halfWidth, horizon, view.opening(portal))
      : parent.perspective,
    outline: outline.map((corner) => mapPoint(link.transform, corner)),
    tint: multiply(parent.tint, link.tint ?? WHITE),
    filter: { takes: parent.filter.takes | link.filter.takes, gives: filtered(parent.filter.gives, link.filter) },
    hours: addHours(parent.hours, link.hours),
    feathers: feathers.map((line) => pullBack(line, back)),
    haze: pullBack(haze, back),
    children: [],
  };
}

/** Keeps the `MAX_FEATHERS` soft edges that fade the outline most. */
function nearestTo(outline: Polygon, feathers: HalfPlane[]): HalfPlane[] {
  const least = (feather: HalfPlane): number => Math.min(...outline.map((corner) => valueAt(feather, corner)));
  return feathers.length > MAX_FEATHERS
    ? feathers.sort((a, b) => least(a) - least(b)).slice(0, MAX_FEATHERS)
    : feathers;
}

/** Two soft edges that run along a loop, and so meet at its vanishing point. */
function flanksOf({ at, halfWidth, link }: OpenPortal): HalfPlane[] {
  const aside = leftOf(unit(sub(link.exit.at, at)));
  const { whole, gone } = LOOP_FLANK;
  return [-1, 1].map((side) =>
    lineThrough(addTimes(at, aside, side * gone * halfWidth), times(aside, -side / ((gone - whole) * halfWidth))),
  );
}

const ownOutlineFor = (parent: SpaceNode, isRepeat: boolean): Polygon =>
  isRepeat ? parent.outline : ownOutline(parent);

/** A wedge whose mouth is out of sight would seem to come from nowhere. */
function showsMouth(node: SpaceNode, { at, normal, halfWidth }: OpenPortal): boolean {
  const mouth = [-halfWidth, halfWidth].map((offset) => addTimes(at, leftOf(normal), offset));
  return clipAll(mouth, sidesOf(node.outline)).length > 0;
}

/** The sides of all that is seen through a portal from `eyeDistance` half-widths, each reaching 1 just inside. */
export function wedgeOf(portal: OpenPortal, eyeDistance: number): HalfPlane[] {
  const mouth = lineThrough(portal.at, times(portal.normal, -1 / SHARP_EDGE));
  return [mouth, ...(eyeDistance > 0 ? wedgeSides(portal, eyeDistance) : [])];
}

/** The lines from the eye through each rim, which reach 1 where the soft edge ends. */
function wedgeSides({ at, normal, halfWidth }: OpenPortal, eyeDistance: number): HalfPlane[] {
  return [-1, 1].map((side) => {
    const outward = times(leftOf(normal), side);
    const inward = unit(sub(times(normal, -1), times(outward, eyeDistance)));
    return lineThrough(addTimes(at, outward, halfWidth), times(inward, 1 / SOFT_EDGE));
  });
}

/** The area that a loop's perspective can bring onto the screen. A loop is clipped to this instead of the screen. */
function loopReach({ at, normal, link }: OpenPortal): Polygon {
  const reach = LOOP_COPIES * dot(sub(link.exit.at, at), normal);
  return cornersOf({ left: at.x - reach, bottom: at.y - reach, right: at.x + reach, top: at.y + reach });
}

/** The cosine under which a side of the screen counts as running along a portal's axis. */
const GRAZING = 1e-6;

/** Metres from a mouth, straight back, to the edge of the screen. */
function distanceToEdge({ at, normal }: OpenPortal, screen: Polygon): number {
  const ahead = sidesOf(screen).filter((side) => dot(side, normal) > GRAZING);
  return Math.max(0, Math.min(...ahead.map((side) => valueAt(side, at) / dot(side, normal))));
}
