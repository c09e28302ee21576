import { type Element, type ElementStatus, TICK_RATE, toVec, type Vec, vec } from '@throughline/sim';
import { arpeggio, chime, defineSounds, NOTE, noise, sine } from '../audio/sound.ts';
import { roundRect, stroke } from '../render/art/canvas.ts';
import { CASING, drawing, outlined, pattern, repeated, white } from '../render/art/drawing.ts';
import { EMBLEMS } from '../render/art/emblems.ts';
import { COLOUR } from '../render/art/palette.ts';
import type { SpriteBatch } from '../render/art/sprite-batch.ts';
import { linesAcross } from './shared/obstacles.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

type Veil = Element<'veil'>;

const SPRITES = {
  /** Threads of light, which weave as two layers of them slide past each other. */
  veilThreads: pattern(4, 0.5, (ctx) => {
    stroke(ctx, repeated('M0 0Q1 .42 2 0T4 0', 4), white(0.9), 0.025);
    stroke(ctx, repeated('M0 .06Q.5 -.2 1 .06T2 .06', 2), white(0.5), 0.02);
  }),
  veilClasp: drawing(0.4, 0.4, (ctx) => outlined(ctx, roundRect(0, 0, 0.24, 0.24, 0.06), CASING)),
};

const SOUNDS = defineSounds({
  // Struck glass, over a soft thud.
  veilBump: {
    cooldown: 0.2,
    isIncidental: true,
    layers: [sine(220, 147, 0.2, 0.14), ...chime(NOTE.b4, 0.16, 0.45), sine(1319, 1310, 0.05, 0.3)],
  },
  veilPass: {
    cooldown: 0.3,
    isIncidental: true,
    layers: [noise(2200, 5200, 0.14, 0.4, { attack: 0.12 }), ...arpeggio([NOTE.e5, NOTE.a5, NOTE.d6], 0.08, 0.3, 0.06)],
  },
});

/** Metres between emblems, and about the most of them on one veil. A large veil spaces them out. */
const EMBLEM = { pitch: 1.1, most: 36 };

/** Seconds for which a bump rings. */
const BUMP_SECONDS = 0.5;

/** Where its emblems are, from its centre. */
function spotsOn({ width, height }: Veil): Vec[] {
  const pitch = Math.max(EMBLEM.pitch, Math.sqrt((width * height) / EMBLEM.most), (width + height) / EMBLEM.most);
  const [columns, rows] = [Math.max(1, Math.round(width / pitch)), Math.max(1, Math.round(height / pitch))];
  return Array.from({ length: columns * rows }, (_, spot) =>
    vec((((spot % columns) + 0.5) / columns - 0.5) * width, ((Math.floor(spot / columns) + 0.5) / rows - 0.5) * height),
  );
}

const cornersOf = (length: number, thickness: number): Vec[] =>
  [vec(-1, -1), vec(1, -1), vec(1, 1), vec(-1, 1)].map(({ x, y }) => vec((x * length) / 2, (y * thickness) / 2));

/** Here x runs along the slab. */
function drawSlab(slab: SpriteBatch, length: number, thickness: number, tint: number, seconds: number): void {
  slab.draw('block', { width: length, height: thickness, tint: COLOUR.ink, alpha: 0.8 });
  slab.draw('block', { width: length, height: thickness, tint, alpha: 0.24 });
  const rim = Math.min(0.45, thickness / 2);
  for (const side of [-1, 1]) {
    const edge = slab.moved(vec(0, (side * thickness) / 2), 0, 1, side);
    edge.draw('fade', { at: vec(0, -rim / 2), width: length, height: rim, tint, alpha: 0.7 });
    edge.draw('fade', { at: vec(0, 0.25), angle: Math.PI, width: length, height: 0.5, tint, alpha: 0.32 });
    slab.moved(vec(0, 0), 0, side).repeat(SPRITES.veilThreads, vec(-length / 2, 0), vec(length / 2, 0), {
      height: Math.min(thickness, 1.5),
      shift: (0.55 + 0.15 * side) * seconds,
      alpha: 0.4,
    });
  }
  const glints = Math.min(6, Math.ceil(length / 3));
  for (let glint = 0; glint < glints; glint++) {
    const [share, width] = [(seconds / (2 + length / 2) + (glint + 0.4) / glints) % 1, Math.min(2.2, length)];
    const at = vec((share - 0.5) * (length - width), 0);
    slab.draw('glow', { at, width, height: 1.2 * thickness, alpha: 0.5 * Math.sin(Math.PI * share) });
  }
}

function drawBump(batch: SpriteBatch, { bump }: ElementStatus<'veil'>, tick: number, tint: number): void {
  const age = bump ? (tick - bump.tick) / (BUMP_SECONDS * TICK_RATE) : 1;
  if (!bump || age < 0 || age >= 1) return;
  batch.draw('glow', { at: bump, size: 2.4, tint, alpha: 0.8 * (1 - age) });
  batch.draw('ring', { at: bump, size: 0.5 + 1.3 * age, alpha: 0.8 * (1 - age) });
}

/** It is a slab of light to whoever it would stop, and only an outline to anyone else. The editor shows every slab. */
const draw: Draw<'veil'> = (batch, element, status, { scene, seconds, showsCircuit }) => {
  const { at, width, height, stops } = element;
  const [{ tint }, light] = [EMBLEMS[stops], batch.lit('emissive')];
  const solid = showsCircuit ? light : light.shownIf({ has: stops });
  const ghost = showsCircuit ? light.blank() : light.shownIf({ has: stops, lacks: true });
  const [length, thickness] = [Math.max(width, height), Math.min(width, height)];
  const along = (some: SpriteBatch): SpriteBatch => some.moved(toVec(at), height > width ? Math.PI / 2 : 0);
  const corners = cornersOf(length, thickness);

  drawSlab(along(solid).faded(status.passing.length > 0 ? 0.6 : 1), length, thickness, tint, seconds);
  for (const [index, to] of corners.entries()) {
    const from = corners.at(index - 1) as Vec;
    along(solid).line(from, to, 0.08, { tint });
    along(solid).line(from, to, 0.025, { alpha: 0.9 });
    along(ghost).repeat('edgedDashes', from, to, { height: 0.15, alpha: 0.6 });
  }
  for (const corner of corners) along(batch).draw(SPRITES.veilClasp, { at: corner });
  for (const [index, spot] of spotsOn(element).entries()) {
    const size = 0.58 + 0.04 * Math.sin(2.2 * seconds - 0.9 * index);
    solid.moved(toVec(at)).draw(stops, { at: spot, size });
  }
  ghost.lit('overlay').draw(stops, { at: toVec(at), size: 0.62, alpha: 0.8 });
  drawBump(light, status, scene.tick, tint);
};

export const veil: Presentation<'veil'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  wireObstacles: ({ at, width, height }) => linesAcross(toVec(at), width, height),
  soundOfMotion(_element, { status: was }, { status: is }) {
    if (is.bump && is.bump.tick !== was.bump?.tick) return SOUNDS.veilBump;
    return is.passing.some((body) => !was.passing.includes(body)) ? SOUNDS.veilPass : null;
  },
};
