// The draggable handles round the level and on a selected element. Each has the same size in pixels at any zoom.

import { boundsOf, distance, kindOf, type Vec, vec } from '@throughline/sim';
import { elementAt, type LevelDoc, sizeOf } from '../../../session/levels/level-doc.ts';
import { partsOf } from '../model/shapes.ts';
import type { Side } from '../model/tiles.ts';
import { type ValueHandle, valueHandlesOf } from '../model/value-handles.ts';
import { referencesOf } from '../model/wiring.ts';
import type { EditorState } from '../state/editor-state.ts';

/** Dragging an `edge` resizes the level, and dragging a `plug` draws a wire. */
export type Handle =
  | ValueHandle
  | { readonly kind: 'edge'; readonly at: Vec; readonly side: Side }
  | { readonly kind: 'plug'; readonly at: Vec; readonly from: Vec; readonly index: number };

/** Pixels from a handle's centre within which a press hits it. */
export const HIT_RADIUS: Readonly<Record<Handle['kind'], number>> = { edge: 13, plug: 11, velocity: 10, size: 7 };

/** Pixels from the level's edge to its handle, and from the top of an element to its plug. */
const [EDGE_GAP, PLUG_GAP] = [17, 22];

export const OUTWARD: Readonly<Record<Side, Vec>> = {
  left: vec(-1, 0),
  right: vec(1, 0),
  bottom: vec(0, -1),
  top: vec(0, 1),
};

export function handlesOf({ shown, selection, tool, view }: EditorState): Handle[] {
  const [doc, scale, [index, second]] = [shown.value, view.scale.value, selection.value];
  const [{ x, y }, out] = [sizeOf(doc), EDGE_GAP / scale];
  const edges = (Object.entries(OUTWARD) as [Side, Vec][]).map(
    ([side, way]): Handle => ({
      kind: 'edge',
      side,
      at: vec(x / 2 + way.x * (x / 2 + out), y / 2 + way.y * (y / 2 + out)),
    }),
  );
  if (tool.value !== 'select' || index === undefined || second !== undefined) return edges;
  return [...plugsOf(doc, index, scale), ...valueHandlesOf(doc, index), ...edges];
}

/** A switch has a plug, and so has an element that links to others of its own type. */
function plugsOf(doc: LevelDoc, index: number, scale: number): Handle[] {
  const [element, [part]] = [elementAt(doc, index), partsOf(doc, index)];
  const leads = kindOf(element).signal || referencesOf(element).some(({ role }) => role === element.type);
  if (!leads || part === undefined) return [];
  return [{ kind: 'plug', index, from: part.at, at: vec(part.at.x, boundsOf(part.corners).top + PLUG_GAP / scale) }];
}

export const handleAt = (editor: EditorState, point: Vec): Handle | undefined =>
  handlesOf(editor).find(({ kind, at }) => distance(at, point) * editor.view.scale.value <= HIT_RADIUS[kind]);
