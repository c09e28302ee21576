import { distance, type SceneBody, type Vec, vec } from '@throughline/sim';
import { familyOf } from '../art/palette.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { RenderInput } from '../render-input.ts';

/** An echo is as solid as any robot, so it is less faint than a replay's ghost. */
const OPACITY = 0.62;

/** The copies on each side of an echo: their distance in its size, their opacity, and how often they sway in a second. */
const COPIES = { apart: 0.17, opacity: 0.2, hertz: 0.8 };

/** Metres between the dots of a path, at the least, so that a robot that waits leaves no pile of them. */
const DOT_GAP = 0.3;

/** Whether a robot is repeating its recording. The steered one never is, though it may have one. */
export const isEcho = ({ echoes, seats }: Pick<RenderInput, 'echoes' | 'seats'>, seat: number): boolean =>
  !seats.includes(seat) && Boolean(echoes?.some((echo) => echo.seat === seat));

/** Draws a robot as a glowing multiple exposure. `seconds` is null for a still one. */
export function drawAsEcho(
  batch: SpriteBatch,
  { id, position, size }: SceneBody,
  seconds: number | null,
  draw: (batch: SpriteBatch) => void,
): void {
  const bright = batch.lit('emissive');
  const apart = COPIES.apart * size * (1 + 0.35 * Math.sin(2 * Math.PI * COPIES.hertz * (seconds ?? 0)));
  bright.draw('glow', { at: position, size: 2.6 * size, tint: familyOf(id).robot, alpha: 0.7 });
  for (const side of [-1, 1]) draw(bright.moved(vec(side * apart, 0)).faded(COPIES.opacity));
  draw(bright.faded(OPACITY));
}

/** Dots where each recording goes next, a square where it ends, and a ring where an echo that has strayed used to be. */
export function drawRecordedPaths(batch: SpriteBatch, { echoes = [], scene }: RenderInput): void {
  for (const { seat, path, end, expectedAt } of echoes) {
    const [tint, body] = [familyOf(seat).robot, scene.bodies.find(({ id }) => id === seat) as SceneBody];
    let last: Vec = body.position;
    for (const [index, at] of path.entries()) {
      if (distance(at, last) < DOT_GAP) continue;
      batch.draw('dot', { at, size: 0.2, tint, alpha: 0.85 - (0.6 * index) / path.length });
      last = at;
    }
    if (end) batch.moved(end).line(vec(-0.2, 0), vec(0.2, 0), 0.4, { tint, alpha: 0.9 });
    if (expectedAt) batch.draw('ring', { at: expectedAt, size: 1.15 * body.size, tint, alpha: 0.7 });
  }
}
