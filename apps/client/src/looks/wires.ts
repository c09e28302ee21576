import {
  addTimes,
  between,
  distance,
  doorTrack,
  type Element,
  facingFromDegrees,
  facingVector,
  isSolidAt,
  type Level,
  toVec,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';

/** A dotted line from a switch to something that it drives. */
export interface Wire {
  /** The switch's index among the level's elements. */
  readonly source: number;
  readonly dots: readonly Vec[];
}

/** Metres. */
const DOT_PITCH = 0.42;

/** Metres inside the wall at which a wire leaves a plate, and kept clear of dots at each end. */
const [BURIED, CLEARANCE] = [0.62, 0.55];

/** How many dots in open air one dot on top of another wire is as bad as. */
const TANGLE_COST = 5;

/** A wire turns once. It starts sideways, unless the other route keeps far better to the walls and off other wires. */
export function layWires({ file: { elements }, wires, grid }: Level): Wire[] {
  const taken = new Set<string>();
  const cellOf = ({ x, y }: Vec): string => `${Math.floor(x)} ${Math.floor(y)}`;
  const costOf = (dots: readonly Vec[]): number =>
    dots.reduce((sum, dot) => sum + Number(!isSolidAt(grid, dot)) + TANGLE_COST * Number(taken.has(cellOf(dot))), 0);
  return wires.flatMap((sources, target) =>
    sources.map((source) => {
      const [from, to] = [socketOf(elements[source] as Element), socketOf(elements[target] as Element)];
      const routeBy = (corner: Vec): Vec[] =>
        [...dotsBetween(from, corner), ...dotsBetween(corner, to)].filter(
          (dot) => Math.min(distance(dot, from), distance(dot, to)) > CLEARANCE,
        );
      const [alongFirst, upFirst] = [routeBy(vec(to.x, from.y)), routeBy(vec(from.x, to.y))];
      const dots = costOf(upFirst) < costOf(alongFirst) / 2 ? upFirst : alongFirst;
      for (const dot of dots) taken.add(cellOf(dot));
      return { source, dots };
    }),
  );
}

function socketOf(element: Element): Vec {
  if (element.type === 'plate')
    return addTimes(toVec(element.at), facingVector(facingFromDegrees(element.facing)), -BURIED);
  if (element.type === 'door') return doorTrack(element).housing;
  return 'at' in element ? toVec(element.at) : ZERO;
}

function dotsBetween(from: Vec, to: Vec): Vec[] {
  const count = Math.round(distance(from, to) / DOT_PITCH);
  return Array.from({ length: count }, (_, index) => between(from, to, index / count));
}
