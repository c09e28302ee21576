import { add, type Vec, vec } from '@throughline/sim';
import type { BodyArc } from '../arcs.ts';
import { COLOUR, familyOf } from '../art/palette.ts';
import { digitsOf, drawReadout, energyGlyphs, READOUT_HEIGHT, widthOfReadout } from '../art/readout.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { Camera } from '../cameras/camera.ts';
import { upright } from './labels.ts';

/** Metres from a read-out to what it is about. */
const OFFSET = 0.85;

interface Tag {
  readonly at: Vec;
  readonly width: number;
}

/** Draws each arc, with read-outs of speed and energy at its start, at each portal's exit, and at its end. */
export function drawArcs(batch: SpriteBatch, arcs: readonly BodyArc[], camera: Camera): void {
  const tintOf = ({ body }: BodyArc): number => (body.kind === 'robot' ? familyOf(body.id).robot : COLOUR.cube);
  for (const arc of arcs) {
    // The dark line under the bright one keeps yellow readable on a pale wall.
    drawLegs(batch, arc, 0.13, COLOUR.ink);
    drawLegs(batch, arc, 0.075, tintOf(arc));
    batch.draw('capA', { at: arc.end.at, size: 0.45, tint: tintOf(arc) });
  }
  const placed: Tag[] = [];
  for (const arc of arcs) {
    const readings = [
      // A robot's name is over its head, so its figures go under its feet.
      { ...arc, at: add(arc.body.position, vec(0, (arc.body.kind === 'robot' ? -1 : 1) * (arc.body.size / 2 + 0.6))) },
      ...arc.crossings.map(({ at, exitSpeed, exitEnergy }) => ({ at: over(at), speed: exitSpeed, energy: exitEnergy })),
      { ...arc.end, at: over(arc.end.at) },
    ];
    for (const { at, speed, energy } of readings) {
      const parts = [[...digitsOf(speed.toFixed(1)), 'm/s' as const], energyGlyphs(energy)];
      const width = widthOfReadout(parts);
      if (placed.some((other) => collide(other, { at, width }))) continue;
      placed.push({ at, width });
      drawReadout(upright(batch, at, camera), parts, tintOf(arc));
    }
  }
}

const over = (at: Vec): Vec => add(at, vec(0, OFFSET));

const collide = (a: Tag, b: Tag): boolean =>
  Math.abs(a.at.x - b.at.x) < (a.width + b.width) / 2 && Math.abs(a.at.y - b.at.y) < READOUT_HEIGHT;

function drawLegs(batch: SpriteBatch, { legs }: BodyArc, thickness: number, tint: number): void {
  for (const leg of legs) {
    for (const [index, to] of leg.entries()) batch.line(leg[index - 1] ?? to, to, thickness, { tint });
  }
}
