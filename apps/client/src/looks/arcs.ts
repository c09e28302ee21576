import { add, type Vec, vec } from '@throughline/sim';
import type { BodyArc } from '../arcs.ts';
import { ADVANCES, type Glyph } from '../art/glyphs.ts';
import { COLOUR, familyOf } from '../art/palette.ts';
import type { Camera } from '../cameras/camera.ts';
import { upright } from './labels.ts';
import type { Pen } from './pen.ts';

/** Metres: the height of a read-out, the space round and between its figures, and its distance from what it is about. */
const TAG = { height: 0.64, padding: 0.2, gap: 0.2, offset: 0.85 };

/** Energies are written in the first of these that keeps them under a thousand. */
const ENERGY_UNITS = ['J', 'kJ', 'MJ', 'GJ'] as const;

interface Tag {
  readonly at: Vec;
  readonly width: number;
}

/** Each path, with the speed and energy now, out of each portal, and where it ends. */
export function drawArcs(pen: Pen, arcs: readonly BodyArc[], camera: Camera): void {
  const tintOf = ({ body }: BodyArc): number => (body.kind === 'robot' ? familyOf(body.id).robot : COLOUR.cube);
  for (const arc of arcs) {
    // The dark line under the bright one keeps yellow readable on a pale wall.
    drawLegs(pen, arc, 0.13, COLOUR.ink);
    drawLegs(pen, arc, 0.075, tintOf(arc));
    pen.stamp('capA', { at: arc.end.at, size: 0.45, tint: tintOf(arc) });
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
      const width = parts.flat().reduce((sum, glyph) => sum + ADVANCES[glyph], TAG.gap + 2 * TAG.padding);
      if (placed.some((other) => collide(other, { at, width }))) continue;
      placed.push({ at, width });
      drawTag(upright(pen, at, camera), parts, width, tintOf(arc));
    }
  }
}

const over = (at: Vec): Vec => add(at, vec(0, TAG.offset));
const digitsOf = (figure: string): Glyph[] => Array.from(figure) as Glyph[];

const collide = (a: Tag, b: Tag): boolean =>
  Math.abs(a.at.x - b.at.x) < (a.width + b.width) / 2 && Math.abs(a.at.y - b.at.y) < TAG.height;

function energyGlyphs(joules: number): Glyph[] {
  const thousands = Math.min(ENERGY_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, Math.round(joules))) / 3));
  return [...digitsOf((joules / 1000 ** thousands).toFixed(thousands === 0 ? 0 : 1)), ENERGY_UNITS[thousands] ?? 'J'];
}

function drawLegs(pen: Pen, { legs }: BodyArc, thickness: number, tint: number): void {
  for (const leg of legs) {
    for (const [index, to] of leg.entries()) pen.line(leg[index - 1] ?? to, to, thickness, { tint });
  }
}

/** The first part is written in `tint`, which tells whose arc it is. */
function drawTag(pen: Pen, parts: readonly Glyph[][], width: number, tint: number): void {
  const straight = width - TAG.height;
  pen.stamp('block', { width: straight, height: TAG.height * 0.95, tint: COLOUR.ink });
  for (const side of [-1, 1])
    pen.stamp('dot', { at: vec((side * straight) / 2, 0), size: TAG.height, tint: COLOUR.ink });
  let x = TAG.padding - width / 2;
  for (const [index, part] of parts.entries()) {
    for (const glyph of part) {
      pen.stamp(`glyph${glyph}`, { at: vec(x + ADVANCES[glyph] / 2, 0), tint: index === 0 ? tint : COLOUR.white });
      x += ADVANCES[glyph];
    }
    x += TAG.gap;
  }
}
