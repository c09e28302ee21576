// What a drag does with each tool. It previews its edit while it moves, and applies the edit when it ends.

import { add, boxAround, distance, sub, type Vec, vec, ZERO } from '@throughline/sim';
import { type LevelDoc, sizeOf } from '../../../session/levels/level-doc.ts';
import { moveAll, movePart } from '../model/moving.ts';
import { place } from '../model/placing.ts';
import { type Revision, revised } from '../model/revision.ts';
import { withRidersSeated } from '../model/riders.ts';
import { elementsIn, type Part, partAt } from '../model/shapes.ts';
import { onGrid } from '../model/snapping.ts';
import { applyStamp, cutStamp } from '../model/stamp.ts';
import { AIR, brush, cellAt, fill, rectangle, resize, type Side, shiftOnResize } from '../model/tiles.ts';
import { toggleWire } from '../model/wiring.ts';
import type { Drag, DragGuide, PointerSample } from '../state/drag.ts';
import { type EditorState, isPainter } from '../state/editor-state.ts';
import { handleAt, OUTWARD } from './handles.ts';

/** Pixels that a pointer may wander during a click. */
const CLICK_TOLERANCE = 4;

export const pan = ({ view }: EditorState, start: PointerSample): Drag => ({
  move: ({ pixel }) => view.hold(start.point, pixel),
});

/** Starts the current tool's drag. The right button digs with a painting tool, and otherwise pans. */
export function beginDrag(editor: EditorState, start: PointerSample, isOtherButton: boolean): Drag {
  const [tool, handle] = [editor.tool.value, handleAt(editor, start.point)];
  if (isOtherButton) return isPainter(tool) ? paint(editor, start, AIR) : pan(editor, start);
  if (handle?.kind === 'edge') return resizeLevel(editor, start, handle.side);
  if (handle?.kind === 'plug') return drawWire(editor, { index: handle.index, at: handle.from });
  if (handle)
    return previewedEdit(
      editor,
      ({ pixel }) => pixel,
      ({ point }) => handle.pull(point),
    );
  if (tool === 'select') return select(editor, start);
  if (tool === 'ruler') return drawRuler(editor, start);
  if (isPainter(tool)) return paint(editor, start, editor.letter.value);
  if (tool !== 'wire') return placementDrag(editor) ?? selectStampArea(editor, start);
  const part = partAt(editor.doc.value, start.point);
  return part ? drawWire(editor, part) : pan(editor, start);
}

/** The drag that places an element or a stamp, or null with other tools. It needs no button to be down. */
export function placementDrag(editor: EditorState): Drag | null {
  const [stamp, { doc, revision, pending, type }] = [editor.stamp.value, editor];
  if (stamp === null && editor.tool.value !== 'place') return null;
  const put = ({ point, altKey }: PointerSample): Revision =>
    stamp
      ? applyStamp(revision.value, stamp, cellAt(point))
      : revised(revision.value, place(doc.value, type.value, point, altKey));
  return {
    move(sample) {
      const next = put(sample).doc;
      // Most moves snap to the same place, and need nothing drawn again.
      if (JSON.stringify(next) !== JSON.stringify(pending.value)) pending.value = next;
    },
    end(sample) {
      if (!editor.revise(() => put(sample)) || stamp) return;
      editor.selection.value = [doc.value.elements.length - 1];
      if (!sample.shiftKey) editor.use('select');
    },
  };
}

const guideAround = (first: Vec, last: Vec): DragGuide => {
  const { left, bottom, right, top } = boxAround(first, last, 0);
  return { from: vec(left, bottom), to: vec(right + 1, top + 1) };
};

function selectStampArea(editor: EditorState, start: PointerSample): Drag {
  return {
    move({ point }) {
      editor.guide.value = guideAround(cellAt(start.point), cellAt(point));
    },
    end({ point }) {
      editor.stamp.value = cutStamp(editor.revision.value, cellAt(start.point), cellAt(point));
    },
  };
}

/** Previews `change` on each move, and applies it at the end. It is recomputed only when `keyOf` gives a new value. */
function previewedEdit(
  editor: EditorState,
  keyOf: (sample: PointerSample) => unknown,
  change: (sample: PointerSample) => LevelDoc,
): Required<Drag> {
  let last: string | undefined;
  const move = (sample: PointerSample): void => {
    const key = JSON.stringify(keyOf(sample));
    if (key === last) return;
    last = key;
    editor.pending.value = withRidersSeated(editor.doc.value, change(sample));
  };
  return {
    move,
    end() {
      const next = editor.pending.value;
      if (next) editor.edit(() => next);
    },
  };
}

function paint(editor: EditorState, start: PointerSample, letter: string): Drag {
  const [tool, first] = [editor.tool.value, cellAt(start.point)];
  let previous = first;
  const drag = previewedEdit(
    editor,
    ({ point }) => cellAt(point),
    ({ point }) => {
      const [from, to] = [previous, cellAt(point)];
      previous = to;
      if (tool === 'brush') return brush(editor.pending.value ?? editor.doc.value, from, to, letter);
      if (tool === 'fill') return fill(editor.doc.value, to, letter);
      editor.guide.value = guideAround(first, to);
      return rectangle(editor.doc.value, first, to, letter);
    },
  );
  drag.move(start);
  return drag;
}

function resizeLevel(editor: EditorState, start: PointerSample, side: Side): Drag {
  const [{ view }, way] = [editor, OUTWARD[side]];
  const countAt = ({ pixel }: PointerSample): number =>
    Math.round((way.x * (pixel.x - start.pixel.x) - way.y * (pixel.y - start.pixel.y)) / view.scale.value);
  return {
    move(sample) {
      const [count, size] = [countAt(sample), sizeOf(editor.doc.value)];
      const from = sub(ZERO, shiftOnResize(side, count));
      editor.guide.value = { from, to: add(add(from, size), vec(Math.abs(way.x) * count, Math.abs(way.y) * count)) };
    },
    end(sample) {
      const count = countAt(sample);
      const shift = shiftOnResize(side, count);
      // The tiles that were there stay still on the screen, though the origin may move.
      if (editor.revise((old) => ({ ...revised(old, resize(old.doc, side, count)), shift })))
        view.lookAt(add(view.centre.value, shift));
    },
  };
}

function select(editor: EditorState, start: PointerSample): Drag {
  const [{ selection }, before] = [editor, editor.selection.value];
  const part = partAt(editor.doc.value, start.point, before);
  if (part === undefined) return boxSelect(editor, start);
  const isIn = before.includes(part.index);
  if (start.shiftKey) {
    selection.value = isIn ? before.filter((index) => index !== part.index) : [...before, part.index];
    return {};
  }
  if (!isIn) selection.value = [part.index];
  return dragPart(editor, start, part);
}

function dragPart(editor: EditorState, start: PointerSample, part: Part): Drag {
  const [doc, indices] = [editor.doc.value, editor.selection.value];
  const { move, end } = previewedEdit(
    editor,
    ({ pixel, altKey }) => [pixel, altKey],
    ({ point, altKey }) =>
      indices.length > 1 && !part.isControlPoint
        ? moveAll(doc, indices, onGrid(sub(point, start.point)))
        : movePart(doc, part.index, part.path, add(part.at, sub(point, start.point)), altKey),
  );
  let hasMoved = false;
  return {
    move(sample) {
      hasMoved ||= distance(sample.pixel, start.pixel) > CLICK_TOLERANCE;
      if (hasMoved) move(sample);
    },
    end(sample) {
      if (hasMoved) end(sample);
      else editor.selection.value = [part.index];
    },
  };
}

function boxSelect(editor: EditorState, start: PointerSample): Drag {
  const kept = start.shiftKey ? editor.selection.value : [];
  editor.selection.value = kept;
  return {
    move({ point }) {
      editor.guide.value = { from: start.point, to: point };
    },
    end({ point, pixel }) {
      if (distance(pixel, start.pixel) <= CLICK_TOLERANCE) return;
      editor.selection.value = [
        ...new Set([...kept, ...elementsIn(editor.doc.value, boxAround(start.point, point, 0))]),
      ];
    },
  };
}

function drawWire(editor: EditorState, from: Pick<Part, 'index' | 'at'>): Drag {
  return {
    move({ point }) {
      editor.guide.value = { from: from.at, to: point, wireFrom: from.index };
    },
    end({ point, shiftKey }) {
      const to = partAt(editor.doc.value, point);
      if (to === undefined) return;
      if (to.index !== from.index) editor.edit((doc) => toggleWire(doc, from.index, to.index, shiftKey));
      editor.selection.value = [to.index];
    },
  };
}

function drawRuler({ ruler }: EditorState, start: PointerSample): Drag {
  ruler.value = null;
  return {
    move({ point, pixel }) {
      if (distance(pixel, start.pixel) > CLICK_TOLERANCE) ruler.value = { drop: start.point, exit: point };
    },
  };
}
