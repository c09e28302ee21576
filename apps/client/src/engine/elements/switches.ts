import { add, lineOf, PLATE_HEIGHT, sub, toVec, vec, ZERO } from '@throughline/sim';
import type { Glyph } from '../render/art/glyphs.ts';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf, type Pen } from '../render/looks/pen.ts';
import {
  drawPill,
  drawReadout,
  energyGlyphs,
  figureOf,
  READOUT_HEIGHT,
  widthOfReadout,
} from '../render/looks/readout.ts';
import { drawThing } from '../render/looks/things.ts';
import { drawBox, drawDial, drawGauge, drawLamp, inWall, type Look, onWall, signalColour } from './look.ts';
import { timerOf } from './timers.ts';

export const plate: Look<'plate'> = (pen, element, { pressed, load }) => {
  const { width, needs, leastMass } = element;
  const floor = onWall(pen, element);
  const [tint, height] = [signalColour(pressed), pressed ? PLATE_HEIGHT / 2 : PLATE_HEIGHT];
  floor.stamp('glow', { at: vec(0, 0.2), width: width * 1.4, height: 1.3, tint, alpha: pressed ? 0.6 : 0.3 });
  floor.stamp('block', { at: vec(0, -0.22), width, height: 0.44, tint: COLOUR.steel });
  drawBox(floor, vec(0, height / 2 - 0.03), width - 0.1, height + 0.18, tint);
  const badge = needs === 'robot' ? 'needsRobot' : 'needsWeight';
  if (leastMass === 0) {
    floor.stamp(badge, { at: vec(0, -0.58), tint });
    return;
  }
  drawGauge(inWall(pen, element, 0.26), ZERO, width - 0.1, load / leastMass, tint);
  const [scale, figures] = [
    inWall(pen, element, 0.7),
    [[...figureOf(load), '/', ...figureOf(leastMass), 'kg']] as Glyph[][],
  ];
  drawPill(scale, widthOfReadout(figures) + 0.14, READOUT_HEIGHT + 0.14, COLOUR.casing);
  drawReadout(scale, figures, tint);
  if (needs === 'robot') scale.stamp(badge, { at: vec(-widthOfReadout(figures) / 2 - 0.25, 0), size: 0.75, tint });
};

export const button: Look<'button'> = (pen, element, status, { scene }) => {
  const [{ at, seconds }, { on }] = [element, status];
  const panel = pen.moved(toVec(at));
  panel.stamp('glow', { size: 2.4, tint: signalColour(on), alpha: on ? 0.7 : 0.35 });
  if (seconds) drawReadout(panel.moved(vec(0, -0.85), 0, 0.85), [[...figureOf(seconds), 's']]);
  panel.stamp('buttonBase');
  if (on) drawLamp(panel, ZERO, true, 0.8);
  else panel.stamp('buttonUp');
  if (seconds)
    drawDial(panel, 0.47, timerOf(element, status, scene.tick)?.share ?? 1, on ? COLOUR.white : COLOUR.slate);
};

/** A bed between two jaws, for a key or a beam to land in. */
function drawCradle(floor: Pen, width: number): void {
  floor.stamp('block', { at: vec(0, -0.22), width, height: 0.44, tint: COLOUR.steel });
  for (const side of [-1, 1]) floor.moved(ZERO, 0, side, 1).stamp('jaw', { at: vec(width / 2 - 0.2, 0.2) });
}

export const receiver: Look<'receiver'> = (pen, element, { on }) => {
  const [floor, half, tint] = [onWall(pen, element), element.width / 2, signalColour(on)];
  floor.stamp('glow', {
    at: vec(0, 0.2),
    width: 3 * half,
    height: on ? 2.2 : 1.2,
    tint: on ? tint : COLOUR.beam,
    alpha: on ? 0.7 : 0.3,
  });
  drawCradle(floor, element.width);
  floor.band('cells', vec(0.1 - half, 0), vec(half - 0.1, 0), { tint: on ? tint : COLOUR.beam });
  floor.stamp(on ? 'lit' : 'unlit', { at: vec(0, -0.58), tint });
};

export const socket: Look<'socket'> = (pen, element, { holds }) => {
  const { width, size, hand } = element;
  const [floor, tint] = [onWall(pen, element), holds === 'wrong' ? COLOUR.refused : signalColour(holds === 'right')];
  const key = { kind: 'key', position: ZERO, angle: 0, aspect: 1, mirrored: hand === 'left' } as const;
  floor.stamp('glow', {
    at: vec(0, 0.2),
    width: width * 1.4,
    height: 1.3,
    tint,
    alpha: holds === 'nothing' ? 0.3 : 0.7,
  });
  // The key that it wants stands in it as a ghost, at its true size.
  drawThing(inWall(pen.faded(0.4), element, -size / 2 - 0.04), { ...key, size });
  const [side, top] = [size / 2 + 0.1, size + 0.14];
  floor.band('dashes', vec(-side, top), vec(side, top), { tint: COLOUR.steel, height: 0.14 });
  for (const x of [-side, side]) floor.band('dashes', vec(x, top), vec(x, 0), { tint: COLOUR.steel, height: 0.14 });
  drawCradle(floor, width);
  drawBox(floor, vec(0, -0.04), width - 0.3, 0.22, tint);
  const label = inWall(pen, element, 0.58);
  drawPill(label, 1.75, 0.9, COLOUR.casing);
  drawThing(label, { ...key, position: vec(-0.34, 0), size: 0.74 });
  if (holds === 'wrong') label.stamp('refusal', { at: vec(0.44, 0), size: 0.8 });
  else drawLamp(label, vec(0.44, 0), holds === 'right', 0.66);
};

export const speedGate: Look<'speedGate'> = (pen, element, status, { scene }) => {
  const { on, reading, readAt } = status;
  const [{ from, to }, tint] = [lineOf(element), signalColour(on)];
  pen.span('block', from, to, { height: 0.4, tint: on ? tint : COLOUR.white, alpha: 0.45 });
  pen.band('chequers', from, to, { tint: COLOUR.ink, alpha: 0.4 });
  for (const [end, other] of [
    [from, to],
    [to, from],
  ] as const) {
    const post = pen.moved(end, angleOf(sub(other, end)));
    post.stamp('sensor', { at: vec(0.1, 0) });
    drawLamp(post.moved(vec(-0.04, 0), -angleOf(sub(other, end))), ZERO, on, 0.42);
  }
  const board = pen.moved(add(toVec(element.at), vec(0, 0.45)));
  drawReadout(board, [energyGlyphs(element.energy)], tint);
  const share = timerOf(element, status, scene.tick)?.share ?? (on ? 1 : reading / element.energy);
  drawGauge(board, vec(0, -0.42), 1.4, share, tint);
  if (readAt !== null) drawReadout(board.moved(vec(0, -0.8), 0, 0.8), [energyGlyphs(reading)]);
};
