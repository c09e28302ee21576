// Partners' cursors, selections and drags, each in the colour of their robot. They are drawn in metres, with y up.

import type { Cursor, LobbyPlayer } from '@throughline/netcode';
import { boundsOf, boxAround, clamp, sub, toVec, type Vec, vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { css, familyOf } from '../../../engine/render/art/palette.ts';
import { boxPath, pathOf } from '../canvas/overlay.tsx';
import { partsOf } from '../model/shapes.ts';
import type { Viewport } from '../state/viewport.ts';
import styles from './partner-marks.module.css';
import type { Session } from './session.ts';
import type { SharedEditor } from './shared-editor.ts';

/** Pixels inside the edge of the view at which a cursor that is beyond it waits, with room for the name. */
const INSET = { left: 6, top: 6, right: 20, bottom: 40 };

/** Pixels from the view's right edge within which a name goes to the left of its cursor. */
const NAME_WIDTH = 120;

export function PartnerMarks({ session, editor }: { session: Session; editor: SharedEditor }): JSX.Element {
  const cursors = session.room.cursors.value;
  const marks = session.partners.map((player) => {
    const cursor = cursors[player.seat];
    return cursor && <Partner key={player.seat} {...{ player, cursor, editor }} />;
  });
  return <>{marks}</>;
}

function Partner({
  player,
  cursor,
  editor,
}: {
  player: LobbyPlayer;
  cursor: Cursor;
  editor: SharedEditor;
}): JSX.Element {
  const [{ file, keys, origin }, { view }, { guide }] = [editor.snapshot.value, editor, cursor];
  const pointOf = (place: readonly [number, number]): Vec => sub(toVec(place), origin);
  const indices = cursor.selection.map((key) => keys.indexOf(key)).filter((index) => index >= 0);
  const parts = indices.flatMap((index) => partsOf(file, index)).filter(({ isControlPoint }) => !isControlPoint);
  const [from, to] = guide ? [pointOf(guide.from), pointOf(guide.to)] : [];
  const [first, upright] = [
    parts[0] && boundsOf(parts[0].corners),
    `scale(${1 / view.scale.value} ${-1 / view.scale.value})`,
  ];
  const at = cursor.at && !player.isAsleep ? pointOf(cursor.at) : null;
  return (
    <g class={styles.partner} style={{ color: css(familyOf(player.seat).robot) }} data-partner={player.name}>
      {parts.length > 0 && (
        <path class={styles.selection} d={parts.map(({ corners }) => pathOf(corners)).join('')} data-selection />
      )}
      {from && to && (
        <path class={styles.guide} d={guide?.isWire ? pathOf([from, to]) : boxPath(boxAround(from, to, 0))} />
      )}
      {/* A finger leaves no cursor behind, so the name goes on what it selected. */}
      {first && !at && (
        <text y={-8} transform={`translate(${(first.left + first.right) / 2} ${first.top}) ${upright}`}>
          {player.name}
        </text>
      )}
      {at && <Pointer {...{ at, view, upright }} name={player.name} />}
    </g>
  );
}

function Pointer({ at, view, upright, name }: { at: Vec; view: Viewport; upright: string; name: string }): JSX.Element {
  const { x, y, width, height } = view.area.value;
  const least = view.pointAt(vec(x + INSET.left, y + height - INSET.bottom));
  const most = view.pointAt(vec(x + width - INSET.right, y + INSET.top));
  const shown = vec(clamp(at.x, least.x, most.x), clamp(at.y, least.y, most.y));
  const isAtRight = (most.x - shown.x) * view.scale.value < NAME_WIDTH;
  return (
    <g
      class={styles.pointer}
      style={{ transform: `translate(${shown.x}px, ${shown.y}px)` }}
      data-is-beyond={shown.x !== at.x || shown.y !== at.y}
    >
      <g transform={upright}>
        <path d="M0 0V17L4.6 12.8H12.4Z" />
        <text x={isAtRight ? 8 : 10} y={30} style={{ textAnchor: isAtRight ? 'end' : 'start' }}>
          {name}
        </text>
      </g>
    </g>
  );
}
