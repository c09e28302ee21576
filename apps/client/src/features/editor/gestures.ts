// What pressing, dragging and letting go does with each tool. A drag only shows its edit; letting go makes it.

import { add, boxAround, distance, sub, type Vec, vec, ZERO } from '@throughline/sim';
import { type Plan, sizeOf } from '../../session/levels/plan.ts';
import { gripAt, OUTWARD } from './grips.ts';
import { moveAll, movePart } from './model/moving.ts';
import { place } from './model/placing.ts';
import { type Revision, revised } from './model/revision.ts';
import { elementsIn, type Part, partAt } from './model/shapes.ts';
import { onGrid } from './model/snapping.ts';
import { cutStamp, press } from './model/stamp.ts';
import { AIR, brush, cellAt, fill, rectangle, resize, type Side, shiftOnResize } from './model/tiles.ts';
import { toggleWire } from './model/wiring.ts';
import { isPainter, type Sketch, type Workbench } from './workbench.ts';

/** Where the pointer is, in the level and on the page, and which keys are down. */
export interface Touch {
  readonly point: Vec;
  readonly pixel: Vec;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
}

export interface Gesture {
  move?(touch: Touch): void;
  end?(touch: Touch): void;
}

/** Pixels that a pointer may wander during a click. */
const SLOP = 4;

export const pan = ({ view }: Workbench, start: Touch): Gesture => ({
  move: ({ pixel }) => view.hold(start.point, pixel),
});

/** The other button digs while there is paint in hand, and otherwise pans. */
export function begin(bench: Workbench, start: Touch, isOtherButton: boolean): Gesture {
  const [tool, grip] = [bench.tool.value, gripAt(bench, start.point)];
  if (isOtherButton) return isPainter(tool) ? paint(bench, start, AIR) : pan(bench, start);
  if (grip?.kind === 'edge') return stretch(bench, start, grip.side);
  if (grip?.kind === 'plug') return wire(bench, { index: grip.index, at: grip.from });
  if (grip)
    return editing(
      bench,
      ({ pixel }) => pixel,
      ({ point }) => grip.pull(point),
    );
  if (tool === 'select') return select(bench, start);
  if (tool === 'ruler') return rule(bench, start);
  if (isPainter(tool)) return paint(bench, start, bench.letter.value);
  if (tool !== 'wire') return carrying(bench) ?? cutOut(bench, start);
  const part = partAt(bench.plan.value, start.point);
  return part ? wire(bench, part) : pan(bench, start);
}

/** An element or a stamp in hand follows the pointer whether or not a button is down. Null if there is neither. */
export function carrying(bench: Workbench): Gesture | null {
  const [stamp, { plan, revision, pending, type }] = [bench.stamp.value, bench];
  if (stamp === null && bench.tool.value !== 'place') return null;
  const put = ({ point, altKey }: Touch): Revision =>
    stamp
      ? press(revision.value, stamp, cellAt(point))
      : revised(revision.value, place(plan.value, type.value, point, altKey));
  return {
    move(touch) {
      const next = put(touch).plan;
      // Most moves snap to the same place, and need nothing drawn again.
      if (JSON.stringify(next) !== JSON.stringify(pending.value)) pending.value = next;
    },
    end(touch) {
      if (!bench.revise(() => put(touch)) || stamp) return;
      bench.selection.value = [plan.value.elements.length - 1];
      if (!touch.shiftKey) bench.use('select');
    },
  };
}

const sketchOf = (first: Vec, last: Vec): Sketch => {
  const { left, bottom, right, top } = boxAround(first, last, 0);
  return { from: vec(left, bottom), to: vec(right + 1, top + 1) };
};

function cutOut(bench: Workbench, start: Touch): Gesture {
  return {
    move({ point }) {
      bench.sketch.value = sketchOf(cellAt(start.point), cellAt(point));
    },
    end({ point }) {
      bench.stamp.value = cutStamp(bench.revision.value, cellAt(start.point), cellAt(point));
    },
  };
}

/** Shows `change` from the first move, and makes it at the end. It is asked again only when its `key` changes. */
function editing(
  bench: Workbench,
  keyOf: (touch: Touch) => unknown,
  change: (touch: Touch) => Plan,
): Required<Gesture> {
  let last: string | undefined;
  const move = (touch: Touch): void => {
    const key = JSON.stringify(keyOf(touch));
    if (key === last) return;
    last = key;
    bench.pending.value = change(touch);
  };
  return {
    move,
    end() {
      const next = bench.pending.value;
      if (next) bench.edit(() => next);
    },
  };
}

function paint(bench: Workbench, start: Touch, letter: string): Gesture {
  const [tool, first] = [bench.tool.value, cellAt(start.point)];
  let previous = first;
  const gesture = editing(
    bench,
    ({ point }) => cellAt(point),
    ({ point }) => {
      const [from, to] = [previous, cellAt(point)];
      previous = to;
      if (tool === 'brush') return brush(bench.pending.value ?? bench.plan.value, from, to, letter);
      if (tool === 'fill') return fill(bench.plan.value, to, letter);
      bench.sketch.value = sketchOf(first, to);
      return rectangle(bench.plan.value, first, to, letter);
    },
  );
  gesture.move(start);
  return gesture;
}

function stretch(bench: Workbench, start: Touch, side: Side): Gesture {
  const [{ view }, way] = [bench, OUTWARD[side]];
  const countAt = ({ pixel }: Touch): number =>
    Math.round((way.x * (pixel.x - start.pixel.x) - way.y * (pixel.y - start.pixel.y)) / view.scale.value);
  return {
    move(touch) {
      const [count, size] = [countAt(touch), sizeOf(bench.plan.value)];
      const from = sub(ZERO, shiftOnResize(side, count));
      bench.sketch.value = { from, to: add(add(from, size), vec(Math.abs(way.x) * count, Math.abs(way.y) * count)) };
    },
    end(touch) {
      const count = countAt(touch);
      // The tiles that were there stay still on the screen, though the origin may move.
      if (bench.edit((plan) => resize(plan, side, count)))
        view.lookAt(add(view.centre.value, shiftOnResize(side, count)));
    },
  };
}

function select(bench: Workbench, start: Touch): Gesture {
  const [{ selection }, before] = [bench, bench.selection.value];
  const part = partAt(bench.plan.value, start.point, before);
  if (part === undefined) return lasso(bench, start);
  const isIn = before.includes(part.index);
  if (start.shiftKey) {
    selection.value = isIn ? before.filter((index) => index !== part.index) : [...before, part.index];
    return {};
  }
  if (!isIn) selection.value = [part.index];
  return drag(bench, start, part);
}

function drag(bench: Workbench, start: Touch, part: Part): Gesture {
  const [plan, indices] = [bench.plan.value, bench.selection.value];
  const { move, end } = editing(
    bench,
    ({ pixel, altKey }) => [pixel, altKey],
    ({ point, altKey }) =>
      indices.length > 1 && !part.isHandle
        ? moveAll(plan, indices, onGrid(sub(point, start.point)))
        : movePart(plan, part.index, part.path, add(part.at, sub(point, start.point)), altKey),
  );
  let hasMoved = false;
  return {
    move(touch) {
      hasMoved ||= distance(touch.pixel, start.pixel) > SLOP;
      if (hasMoved) move(touch);
    },
    end(touch) {
      if (hasMoved) end(touch);
      else bench.selection.value = [part.index];
    },
  };
}

function lasso(bench: Workbench, start: Touch): Gesture {
  const kept = start.shiftKey ? bench.selection.value : [];
  bench.selection.value = kept;
  return {
    move({ point }) {
      bench.sketch.value = { from: start.point, to: point };
    },
    end({ point, pixel }) {
      if (distance(pixel, start.pixel) <= SLOP) return;
      bench.selection.value = [
        ...new Set([...kept, ...elementsIn(bench.plan.value, boxAround(start.point, point, 0))]),
      ];
    },
  };
}

function wire(bench: Workbench, from: Pick<Part, 'index' | 'at'>): Gesture {
  return {
    move({ point }) {
      bench.sketch.value = { from: from.at, to: point, wireFrom: from.index };
    },
    end({ point, shiftKey }) {
      const to = partAt(bench.plan.value, point);
      if (to === undefined) return;
      if (to.index !== from.index) bench.edit((plan) => toggleWire(plan, from.index, to.index, shiftKey));
      bench.selection.value = [to.index];
    },
  };
}

function rule({ ruler }: Workbench, start: Touch): Gesture {
  ruler.value = null;
  return {
    move({ point, pixel }) {
      if (distance(pixel, start.pixel) > SLOP) ruler.value = { drop: start.point, exit: point };
    },
  };
}
