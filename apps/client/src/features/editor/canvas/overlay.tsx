// The editor's own marks, over the game's picture. They are drawn in metres, with y up.

import { useComputed } from '@preact/signals';
import { add, type Box, boxAround, type Material, TILES, type Vec, vec } from '@throughline/sim';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import { elementAt, type LevelDoc, sizeOf } from '../../../session/levels/level-doc.ts';
import { titleOfElement } from '../model/fields.ts';
import { allParts, type Part, partAt } from '../model/shapes.ts';
import { cornerOf } from '../model/stamp.ts';
import { cellAt } from '../model/tiles.ts';
import { wiresBetween } from '../model/wiring.ts';
import { type EditorState, isPainter } from '../state/editor-state.ts';
import { type Handle, HIT_RADIUS, handlesOf, OUTWARD } from './handles.ts';
import styles from './overlay.module.css';

/** Pixels to the metre under which the lines between tiles would be a haze. */
const LEAST_GRID_SCALE = 9;

/** Pixels to the metre under which the names of neighbours would run together. */
const LEAST_LABEL_SCALE = 20;

type Props = { readonly editor: EditorState };

export const pathOf = (corners: readonly Vec[]): string => `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
export const boxPath = ({ left, bottom, right, top }: Box): string => `M${left} ${bottom}H${right}V${top}H${left}Z`;

export function Overlay({ editor, children }: Props & { children?: ComponentChildren }): JSX.Element {
  const { left, bottom, right, top } = editor.view.box;
  return (
    <svg class={styles.overlay} viewBox={`${left} ${-top} ${right - left} ${top - bottom}`} aria-hidden="true">
      <g transform="scale(1 -1)">
        <Ground editor={editor} />
        <PendingTiles editor={editor} />
        <Elements editor={editor} />
        <Handles editor={editor} />
        <PointerMarks editor={editor} />
        {children}
      </g>
    </svg>
  );
}

/** The game shows only the faces of walls. A builder needs to see where the rock is, and what it is made of. */
function Ground({ editor }: Props): JSX.Element {
  const rows = useComputed(() => editor.doc.value.rows);
  const rock = useComputed(() => rockOf(rows.value)).value;
  const [scale, size] = [editor.view.scale.value, sizeOf(editor.doc.peek())];
  const columns = Array.from({ length: size.x }, (_, x) => `M${x} 0V${size.y}`);
  const lines = [...columns, ...rows.value.map((_, y) => `M0 ${y}H${size.x}`)];
  return (
    <>
      <g class={styles.rock}>{rock}</g>
      {scale >= LEAST_GRID_SCALE && <path class={styles.grid} d={lines.join('')} />}
      <path class={styles.bounds} d={boxPath({ left: 0, bottom: 0, right: size.x, top: size.y })} />
    </>
  );
}

/** Tiles that are being painted, in flat colours, and the outlines of what a stamp brings with them. */
function PendingTiles({ editor }: Props): JSX.Element | null {
  const [doc, next] = [editor.doc.value, editor.pending.value];
  if (next === null || next.rows === doc.rows) return null;
  const changed = (row: string, y: number): string =>
    row === doc.rows[y] ? '' : Array.from(row, (letter, x) => (letter === doc.rows[y]?.[x] ? ' ' : letter)).join('');
  const rows = next.rows.map(changed);
  const added = allParts(next).filter(({ index, isControlPoint }) => index >= doc.elements.length && !isControlPoint);
  return (
    <g>
      <g class={styles.dug}>{rockOf(rows.map((row) => row.replace(/\S/g, '#')))}</g>
      <g class={styles.painted}>{rockOf(rows)}</g>
      <path class={styles.selected} d={added.map(({ corners }) => pathOf(corners)).join('')} />
    </g>
  );
}

function Handles({ editor }: Props): JSX.Element {
  const scale = editor.view.scale.value;
  const mark = (handle: Handle, order: number): JSX.Element => {
    const { kind, at } = handle;
    const degrees = kind === 'edge' ? OUTWARD[handle.side].x * 90 : 0;
    return (
      <g key={order} class={styles.handle} data-kind={kind}>
        {(kind === 'velocity' || kind === 'plug') && <path class={styles.stalk} d={pathOf([handle.from, at])} />}
        <g transform={`translate(${at.x} ${at.y}) scale(${1 / scale}) rotate(${degrees})`}>
          <circle r={HIT_RADIUS[kind] - 2} />
          {kind === 'edge' && <path d="M-3.5 2.5 0 6l3.5-3.5M-3.5-2.5 0-6l3.5 3.5" />}
          {kind === 'plug' && <path d="M1.5 5-3-.5H3L-1.5-5" />}
        </g>
      </g>
    );
  };
  return <>{handlesOf(editor).map(mark)}</>;
}

/** One path for each material. A run of equal tiles is one rectangle. */
function rockOf(rows: LevelDoc['rows']): JSX.Element[] {
  const paths = new Map<Material, string>();
  for (const [y, row] of rows.toReversed().entries()) {
    for (const { 0: run, index: x } of row.matchAll(/[bdpqBDPQ]|(.)\1*/g)) {
      const tile = TILES.get(run.charAt(0));
      if (!tile) continue;
      const corners = tile.corners.map((corner) => ({ x: x + corner.x * run.length, y: y + corner.y }));
      paths.set(tile.material, (paths.get(tile.material) ?? '') + pathOf(corners));
    }
  }
  return [...paths].map(([material, path]) => <path key={material} data-material={material} d={path} />);
}

function Elements({ editor }: Props): JSX.Element {
  const [doc, selection, scale] = [editor.shown.value, editor.selection.value, editor.view.scale.value];
  const faulty = new Set(editor.preview.value.problems.map(({ path }) => path[1]));
  const wireFrom = useComputed(() => editor.guide.value?.wireFrom).value;
  const isWiring = editor.tool.value === 'wire' || wireFrom !== undefined;
  // Whether two elements can be wired depends on their types, so the first and last of each type are enough to try.
  const types = doc.elements.map(({ type }) => type);
  const samples = [...new Set(types)].flatMap((type) => [types.indexOf(type), types.lastIndexOf(type)]);
  const canWire = (index: number): boolean =>
    (wireFrom === undefined ? samples : [wireFrom]).some((from) => wiresBetween(doc, from, index).length > 0);
  const parts = allParts(doc);
  const mark = (part: Part): JSX.Element | null => {
    const { index, path, at, corners, isControlPoint } = part;
    const [isSelected, isFaulty] = [selection.includes(index), faulty.has(index)];
    const isTarget = isWiring && !isControlPoint && canWire(index);
    if (!isSelected && !isTarget && (!isFaulty || isControlPoint)) return null;
    const first = parts.find((other) => other.index === index) as Part;
    return (
      <g key={`${index} ${path}`}>
        {isSelected && part !== first && <path class={styles.tie} d={pathOf([first.at, at])} />}
        {isFaulty && !isControlPoint && <path class={styles.faulty} d={pathOf(corners)} />}
        {isTarget && <path class={styles.target} d={pathOf(corners)} />}
        {isSelected && !isTarget && <path class={styles.halo} d={pathOf(corners)} />}
        {isSelected && !isTarget && (
          <path class={classes(styles.selected, isControlPoint && styles.controlPoint)} d={pathOf(corners)} />
        )}
        {isFaulty && !isControlPoint && scale >= LEAST_LABEL_SCALE && (
          <Label corners={corners} scale={scale} text={titleOfElement(elementAt(doc, index).type)} />
        )}
      </g>
    );
  };
  return <>{parts.map(mark)}</>;
}

function Label({ corners, scale, text }: { corners: readonly Vec[]; scale: number; text: string }): JSX.Element {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const place = `translate(${(Math.min(...xs) + Math.max(...xs)) / 2} ${Math.max(...ys)})`;
  return (
    <text y={-7} transform={`${place} scale(${1 / scale} ${-1 / scale})`}>
      {text}
    </text>
  );
}

/** The drag's guide, or else an outline of what is under the pointer. */
function PointerMarks({ editor }: Props): JSX.Element | null {
  const [point, guide, tool, scale] = [
    editor.pointer.value,
    editor.guide.value,
    editor.tool.value,
    editor.view.scale.value,
  ];
  if (guide?.wireFrom !== undefined)
    return <path class={styles.wire} d={`M${guide.from.x} ${guide.from.y}L${guide.to.x} ${guide.to.y}`} />;
  if (guide) {
    const box = boxAround(guide.from, guide.to, 0);
    const text = `${box.right - box.left} × ${box.top - box.bottom}`;
    return (
      <>
        <path class={styles.box} d={boxPath(box)} />
        {Number.isInteger(box.right - box.left) && <Label corners={[guide.from, guide.to]} scale={scale} text={text} />}
      </>
    );
  }
  if (point === null) return null;
  const [cell, stamp] = [cellAt(point), editor.stamp.value];
  if (isPainter(tool) || tool === 'stamp') {
    const corner = stamp ? cornerOf(stamp, cell) : cell;
    return <path class={styles.box} d={boxPath(boxAround(corner, add(corner, stamp?.size ?? vec(1, 1)), 0))} />;
  }
  const part = (tool === 'select' || tool === 'wire') && partAt(editor.shown.value, point, editor.selection.value);
  return part ? <path class={styles.hovered} d={pathOf(part.corners)} /> : null;
}
