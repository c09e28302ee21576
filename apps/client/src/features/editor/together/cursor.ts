import { type Cursor, MAX_SHOWN_SELECTION } from '@throughline/netcode';
import { add, type Vec } from '@throughline/sim';
import { toPoint } from '../../../session/levels/level-doc.ts';
import type { SharedEditor } from './shared-editor.ts';

/** What partners are shown of this editor. */
export function cursorOf({ snapshot, pointer, guide, selection }: SharedEditor): Cursor {
  const [{ origin, keys }, dragged] = [snapshot.value, guide.value];
  const placeOf = (point: Vec): [number, number] => toPoint(add(point, origin));
  return {
    at: pointer.value && placeOf(pointer.value),
    guide: dragged && { from: placeOf(dragged.from), to: placeOf(dragged.to), isWire: dragged.wireFrom !== undefined },
    selection: selection.value.slice(0, MAX_SHOWN_SELECTION).flatMap((index) => keys[index] ?? []),
  };
}
