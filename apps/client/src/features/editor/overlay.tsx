// The editor's own marks, over the game's picture. They are drawn in metres, with y up.

import './overlay.css';
import { useComputed } from '@preact/signals';
import { add, type Box, boxAround, type Material, TILES, type Vec, vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { elementAt, type Plan, sizeOf } from '../../session/levels/plan.ts';
import { type Grip, gripsOf, OUTWARD, REACH } from './grips.ts';
import { titleOf } from './model/fields.ts';
import { allParts, type Part, partAt } from './model/shapes.ts';
import { cornerOf } from './model/stamp.ts';
import { cellAt } from './model/tiles.ts';
import { wiresBetween } from './model/wiring.ts';
import { isPainter, type Workbench } from './workbench.ts';

/** Pixels to the metre under which the lines between tiles would be a haze. */
const LEAST_GRID_SCALE = 9;

/** Pixels to the metre under which the names of neighbours would run together. */
const LEAST_LABEL_SCALE = 20;

type Props = { readonly bench: Workbench };

const pathOf = (corners: readonly Vec[]): string => `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
const boxPath = ({ left, bottom, right, top }: Box): string => `M${left} ${bottom}H${right}V${top}H${left}Z`;

export function Overlay({ bench }: Props): JSX.Element {
  const { left, bottom, right, top } = bench.view.box;
  return (
    <svg class="marks" viewBox={`${left} ${-top} ${right - left} ${top - bottom}`} aria-hidden="true">
      <g transform="scale(1 -1)">
        <Ground bench={bench} />
        <WetPaint bench={bench} />
        <Elements bench={bench} />
        <Grips bench={bench} />
        <Pointing bench={bench} />
      </g>
    </svg>
  );
}

/** The game shows only the faces of walls. A builder needs to see where the rock is, and what it is made of. */
function Ground({ bench }: Props): JSX.Element {
  const rows = useComputed(() => bench.plan.value.rows);
  const rock = useComputed(() => rockOf(rows.value)).value;
  const [scale, size] = [bench.view.scale.value, sizeOf(bench.plan.peek())];
  const columns = Array.from({ length: size.x }, (_, x) => `M${x} 0V${size.y}`);
  const lines = [...columns, ...rows.value.map((_, y) => `M0 ${y}H${size.x}`)];
  return (
    <>
      <g class="rock">{rock}</g>
      {scale >= LEAST_GRID_SCALE && <path class="grid" d={lines.join('')} />}
      <path class="bounds" d={boxPath({ left: 0, bottom: 0, right: size.x, top: size.y })} />
    </>
  );
}

/** Tiles that are being painted, in flat colours, and the outlines of what a stamp brings with them. */
function WetPaint({ bench }: Props): JSX.Element | null {
  const [plan, next] = [bench.plan.value, bench.pending.value];
  if (next === null || next.rows === plan.rows) return null;
  const changed = (row: string, y: number): string =>
    row === plan.rows[y] ? '' : Array.from(row, (letter, x) => (letter === plan.rows[y]?.[x] ? ' ' : letter)).join('');
  const rows = next.rows.map(changed);
  const added = allParts(next).filter(({ index, isHandle }) => index >= plan.elements.length && !isHandle);
  return (
    <g>
      <g class="dug">{rockOf(rows.map((row) => row.replace(/\S/g, '#')))}</g>
      <g class="laid">{rockOf(rows)}</g>
      <path class="selected" d={added.map(({ corners }) => pathOf(corners)).join('')} />
    </g>
  );
}

function Grips({ bench }: Props): JSX.Element {
  const scale = bench.view.scale.value;
  const mark = (grip: Grip, order: number): JSX.Element => {
    const { kind, at } = grip;
    const degrees = kind === 'edge' ? OUTWARD[grip.side].x * 90 : 0;
    return (
      <g key={order} class="grip" data-kind={kind}>
        {(kind === 'velocity' || kind === 'plug') && <path class="stalk" d={pathOf([grip.from, at])} />}
        <g transform={`translate(${at.x} ${at.y}) scale(${1 / scale}) rotate(${degrees})`}>
          <circle r={REACH[kind] - 2} />
          {kind === 'edge' && <path d="M-3.5 2.5 0 6l3.5-3.5M-3.5-2.5 0-6l3.5 3.5" />}
          {kind === 'plug' && <path d="M1.5 5-3-.5H3L-1.5-5" />}
        </g>
      </g>
    );
  };
  return <>{gripsOf(bench).map(mark)}</>;
}

/** One path for each material, with a run of like blocks as one rectangle. */
function rockOf(rows: Plan['rows']): JSX.Element[] {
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

function Elements({ bench }: Props): JSX.Element {
  const [plan, selection, scale] = [bench.shown.value, bench.selection.value, bench.view.scale.value];
  const faulty = new Set(bench.preview.value.problems.map(({ path }) => path[1]));
  const wireFrom = useComputed(() => bench.sketch.value?.wireFrom).value;
  const isWiring = bench.tool.value === 'wire' || wireFrom !== undefined;
  // Wiring goes by type, so the first and last of each stand for them all.
  const types = plan.elements.map(({ type }) => type);
  const samples = [...new Set(types)].flatMap((type) => [types.indexOf(type), types.lastIndexOf(type)]);
  const canWire = (index: number): boolean =>
    (wireFrom === undefined ? samples : [wireFrom]).some((from) => wiresBetween(plan, from, index).length > 0);
  const parts = allParts(plan);
  const mark = (part: Part): JSX.Element | null => {
    const { index, path, at, corners, isHandle } = part;
    const [isSelected, isFaulty] = [selection.includes(index), faulty.has(index)];
    const isTarget = isWiring && !isHandle && canWire(index);
    if (!isSelected && !isTarget && (!isFaulty || isHandle)) return null;
    const first = parts.find((other) => other.index === index) as Part;
    return (
      <g key={`${index} ${path}`}>
        {isSelected && part !== first && <path class="tie" d={pathOf([first.at, at])} />}
        {isFaulty && !isHandle && <path class="faulty" d={pathOf(corners)} />}
        {isTarget && <path class="target" d={pathOf(corners)} />}
        {isSelected && !isTarget && <path class="halo" d={pathOf(corners)} />}
        {isSelected && !isTarget && <path class={isHandle ? 'selected handle' : 'selected'} d={pathOf(corners)} />}
        {isFaulty && !isHandle && scale >= LEAST_LABEL_SCALE && (
          <Label corners={corners} scale={scale} text={titleOf(elementAt(plan, index).type)} />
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

/** What follows the pointer. */
function Pointing({ bench }: Props): JSX.Element | null {
  const [point, sketch, tool, scale] = [
    bench.pointer.value,
    bench.sketch.value,
    bench.tool.value,
    bench.view.scale.value,
  ];
  if (sketch?.wireFrom !== undefined)
    return <path class="lead" d={`M${sketch.from.x} ${sketch.from.y}L${sketch.to.x} ${sketch.to.y}`} />;
  if (sketch) {
    const box = boxAround(sketch.from, sketch.to, 0);
    const text = `${box.right - box.left} × ${box.top - box.bottom}`;
    return (
      <>
        <path class="box" d={boxPath(box)} />
        {Number.isInteger(box.right - box.left) && (
          <Label corners={[sketch.from, sketch.to]} scale={scale} text={text} />
        )}
      </>
    );
  }
  if (point === null) return null;
  const [cell, stamp] = [cellAt(point), bench.stamp.value];
  if (isPainter(tool) || tool === 'stamp') {
    const corner = stamp ? cornerOf(stamp, cell) : cell;
    return <path class="box" d={boxPath(boxAround(corner, add(corner, stamp?.size ?? vec(1, 1)), 0))} />;
  }
  const part = (tool === 'select' || tool === 'wire') && partAt(bench.shown.value, point, bench.selection.value);
  return part ? <path class="hovered" d={pathOf(part.corners)} /> : null;
}
