// Finds a place for each mark and row of pips, near what it belongs to and where it hides least.

import { add, type Box, boxAround, type Level, overlaps, toVec, type Vec, vec } from '@throughline/sim';
import { extentOf } from '../../cameras/extent.ts';
import { type Footprint, footprintsOf } from './footprints.ts';
import { CELL, cellOf, cellsIn, groundAt } from './ground.ts';

/** What a badge costs for each square metre that it hides of these, and for each metre from what it belongs to. */
const COST = {
  facing: 0,
  rock: 0,
  deep: 0,
  skirting: 0.5,
  air: 0.6,
  special: 3,
  obstacle: 1.5,
  spawn: 10,
  drawing: 30,
  badge: 60,
  outOfFrame: 30,
  metre: 1.5,
};

/** Metres from an anchor to the near edge of its badge, in the order tried. */
const GAPS = Array.from({ length: 20 }, (_, step) => 0.2 + 0.15 * step);

/** Where along its own side a badge faces its anchor, where -1 and 1 are its corners. */
const SLIDES = [0, 0.5, -0.5, 1, -1, 1.5, -1.5];

/** Metres past a level's interior that every camera shows, clear of the HUD: enough for a badge in the floor. */
const PAST_INTERIOR = 0.6;

/** Metres from the middle of a robot to the tip of its gun. */
const ROBOT_REACH = 0.9;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const boxAt = ({ x, y }: Vec, { width, height }: Size): Box =>
  boxAround(vec(x - width / 2, y - height / 2), vec(x + width / 2, y + height / 2), 0);

export const sharedArea = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.top, b.top) - Math.max(a.bottom, b.bottom));

export function frameOf({ grid }: Level): Box {
  const { left, bottom, right, top } = extentOf(grid).interior;
  return boxAround(vec(left, bottom), vec(right, top), PAST_INTERIOR);
}

/** Keeps what is already on show in a level, so that each new badge can stay clear of it. */
export class BadgeBoard {
  /** The badges so far. */
  readonly badges: Footprint[] = [];
  private readonly taken: { readonly box: Box; readonly cost: number }[];
  private readonly frame: Box;

  /** `owners` has the cells that wires keep out of, which are better left in sight too. */
  constructor(
    private readonly level: Level,
    private readonly owners: ReadonlyMap<number, number>,
  ) {
    const spawns = level.file.elements.flatMap((element) => (element.type === 'spawn' ? toVec(element.at) : []));
    this.taken = [
      ...footprintsOf(level).map(({ box }) => ({ box, cost: COST.drawing })),
      ...spawns.map((at) => ({ box: boxAround(at, at, ROBOT_REACH), cost: COST.spawn })),
    ];
    this.frame = frameOf(level);
  }

  /** Puts an element's badge exactly there. */
  put(owner: number, at: Vec, size: Size): Vec {
    const box = boxAt(at, size);
    this.badges.push({ owner, box });
    this.taken.push({ box, cost: COST.badge });
    return at;
  }

  /** Puts an element's badge in the best place round a point. */
  putNear(owner: number, anchor: Vec, size: Size): Vec {
    const reach = boxAround(anchor, anchor, Math.max(...GAPS) + size.width);
    const near = this.taken.filter(({ box }) => overlaps(box, reach));
    let best = { at: anchor, cost: Infinity };
    for (const gap of GAPS) {
      if (COST.metre * gap >= best.cost) break;
      for (const { offset, slide } of spotsAt(gap, size)) {
        const at = add(anchor, offset);
        const box = boxAt(at, size);
        const hiding = near.reduce((sum, other) => sum + other.cost * sharedArea(box, other.box), 0);
        const cost = hiding + this.groundCostOf(box) + COST.metre * (gap + 0.2 * Math.abs(slide));
        if (cost < best.cost) best = { at, cost };
      }
    }
    return this.put(owner, best.at, size);
  }

  isClear(box: Box): boolean {
    return !this.taken.some((other) => overlaps(other.box, box));
  }

  private groundCostOf(box: Box): number {
    const outside = sharedArea(box, box) - sharedArea(box, this.frame);
    return cellsIn(box).reduce((sum, middle) => {
      const cost = COST[groundAt(this.level.grid, middle)] + (this.owners.has(cellOf(middle)) ? COST.obstacle : 0);
      return sum + cost * sharedArea(box, boxAround(middle, middle, CELL / 2));
    }, COST.outOfFrame * outside);
  }
}

function spotsAt(gap: number, { width, height }: Size): { offset: Vec; slide: number }[] {
  return SLIDES.flatMap((slide) =>
    [1, -1].flatMap((side) => [
      { offset: vec((slide * width) / 2, side * (gap + height / 2)), slide },
      { offset: vec(side * (gap + width / 2), (slide * height) / 2), slide },
    ]),
  );
}
