// Shorthand for vector drawing on a canvas whose unit is the metre and whose y points up.

import type { Vec } from '@throughline/sim';
import { FONT } from './palette.ts';

export type Brush = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

/** Centred on (x, y). */
export function slab(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

export const disc = (x: number, y: number, radius: number): Path2D => slab(x, y, 2 * radius, 2 * radius, radius);

export function polygon(corners: readonly Vec[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function fill(brush: Brush, path: Path2D, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(path);
}

export function stroke(brush: Brush, path: Path2D, paint: Paint, width: number): void {
  Object.assign(brush, { strokeStyle: paint, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.stroke(path);
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function within(brush: Brush, path: Path2D, draw: () => void): void {
  brush.save();
  brush.clip(path);
  draw();
  brush.restore();
}

/** Pixels. Browsers space letters badly at sizes under one, so text is set large and scaled down. */
const SETTING_SIZE = 100;

const fontOf = (weight: number): string => `${weight} ${SETTING_SIZE}px ${FONT}`;

export function letter(brush: Brush, text: string, at: Vec, size: number, paint: Paint, weight = 600): void {
  brush.save();
  brush.transform(size / SETTING_SIZE, 0, 0, -size / SETTING_SIZE, at.x, at.y);
  Object.assign(brush, { font: fontOf(weight), textAlign: 'center', fillStyle: paint });
  // Capitals are 0.7 of the size high, and it is their middle that the eye centres.
  brush.fillText(text, 0, 0.35 * SETTING_SIZE);
  brush.restore();
}

/** Metres that `letter` takes to set a text. */
export function widthOfText(text: string, size: number, weight: number): number {
  const brush = document.createElement('canvas').getContext('2d') as Brush;
  brush.font = fontOf(weight);
  return (brush.measureText(text).width * size) / SETTING_SIZE;
}

/** Metres that `letter` takes for this text. */
export function widthOf(brush: Brush, text: string, size: number, weight: number): number {
  brush.save();
  brush.font = fontOf(weight);
  const { width } = brush.measureText(text);
  brush.restore();
  return (width * size) / SETTING_SIZE;
}
