import type { Marker } from '@throughline/replay';
import { COLOUR, css, familyOf } from '../../engine/render/art/palette.ts';

interface MarkerStyle {
  readonly name: string;
  /** An outline on a square of 12, so that none needs its colour to be told apart. */
  readonly shape: string;
  readonly colour: number;
}

/** In drawing order, so the most important marker is on top. */
export const MARKER_STYLES: Readonly<Record<Marker['type'], MarkerStyle>> = {
  portal: { name: 'Portal', shape: 'M6 3a2.2 4.5 0 0 0 0 9a2.2 4.5 0 0 0 0-9z', colour: familyOf(0).robot },
  restart: { name: 'Restart', shape: 'M1 2h2v4l8-4v10L3 8v4H1z', colour: COLOUR.white },
  checkpoint: { name: 'Checkpoint', shape: 'M4 0l8 3.5L6 7v5H4z', colour: COLOUR.on },
  death: { name: 'Death', shape: 'M1 4l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z', colour: COLOUR.refused },
  solved: {
    name: 'Solved',
    shape: 'M6 0l1.8 4 4.2.5-3.1 3 .8 4.5L6 9.8 2.3 12l.8-4.5L0 4.5 4.2 4z',
    colour: COLOUR.off,
  },
};

/** The side of a shape's square, without and with its dark outline. */
const [SIDE, OUTLINED_SIDE] = [12, 14];

/** Keeps one marker of each type in each of `slots` equal intervals, so that thousands are still quick to draw. */
function thinned(markers: readonly Marker[], ticks: number, slots: number): Marker[] {
  const lastSlots = new Map<Marker['type'], number>();
  return markers.filter(({ tick, type }) => {
    const slot = Math.floor((tick / ticks) * slots);
    const isFirst = lastSlots.get(type) !== slot;
    lastSlots.set(type, slot);
    return isFirst;
  });
}

/** The canvas sticks out by its own height at each end of the bar, so that the first and last shapes are whole. */
export function drawMarkers(canvas: HTMLCanvasElement, markers: readonly Marker[], ticks: number): void {
  const [width, height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
  const context = Object.assign(canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D;
  const [span, scale] = [width - 2 * height, height / OUTLINED_SIDE];
  const shown = thinned(markers, ticks, (2 * span) / height);
  Object.assign(context, { strokeStyle: css(COLOUR.rock), lineWidth: OUTLINED_SIDE - SIDE, lineJoin: 'round' });
  for (const [type, { shape, colour }] of Object.entries(MARKER_STYLES)) {
    const path = new Path2D(shape);
    for (const { tick, seat } of shown.filter((marker) => marker.type === type)) {
      context.setTransform(scale, 0, 0, scale, height + (span * tick) / ticks - (scale * SIDE) / 2, scale);
      context.fillStyle = css(type === 'portal' && seat !== null ? familyOf(seat).robot : colour);
      context.stroke(path);
      context.fill(path);
    }
  }
}
