// Shorthand for vector drawing on a canvas whose unit is the metre and whose y points up.

import type { Vec } from '@throughline/sim';
import { FONT } from './palette.ts';

export type Canvas2D = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

/** Centred on (x, y). */
export function roundRect(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

export const disc = (x: number, y: number, radius: number): Path2D => roundRect(x, y, 2 * radius, 2 * radius, radius);

export function polygon(corners: readonly Vec[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function fill(ctx: Canvas2D, path: Path2D, paint: Paint): void {
  ctx.fillStyle = paint;
  ctx.fill(path);
}

export function stroke(ctx: Canvas2D, path: Path2D, paint: Paint, width: number): void {
  Object.assign(ctx, { strokeStyle: paint, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  ctx.stroke(path);
}

/** Spreads colours evenly along a gradient. */
export function withStops(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function clipped(ctx: Canvas2D, path: Path2D, draw: () => void): void {
  ctx.save();
  ctx.clip(path);
  draw();
  ctx.restore();
}

/** Pixels. Browsers space letters badly at sizes under one, so text is set large and scaled down. */
const SETTING_SIZE = 100;

const fontOf = (weight: number): string => `${weight} ${SETTING_SIZE}px ${FONT}`;

export function drawText(ctx: Canvas2D, text: string, at: Vec, size: number, paint: Paint, weight = 600): void {
  ctx.save();
  ctx.transform(size / SETTING_SIZE, 0, 0, -size / SETTING_SIZE, at.x, at.y);
  Object.assign(ctx, { font: fontOf(weight), textAlign: 'center', fillStyle: paint });
  // Capitals are 0.7 of the size high, and it is their middle that the eye centres.
  ctx.fillText(text, 0, 0.35 * SETTING_SIZE);
  ctx.restore();
}

/** The width in metres that `drawText` gives a text. It makes a canvas of its own to measure with. */
export function widthOfText(text: string, size: number, weight: number): number {
  const ctx = document.createElement('canvas').getContext('2d') as Canvas2D;
  ctx.font = fontOf(weight);
  return (ctx.measureText(text).width * size) / SETTING_SIZE;
}

/** The width in metres that `drawText` gives a text. */
export function widthOf(ctx: Canvas2D, text: string, size: number, weight: number): number {
  ctx.save();
  ctx.font = fontOf(weight);
  const { width } = ctx.measureText(text);
  ctx.restore();
  return (width * size) / SETTING_SIZE;
}
