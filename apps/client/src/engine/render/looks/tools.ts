// A sandbox's tools. They are drawn among the things, so that they show in every view of the place that they point at.

import { type Box, type Scene, type SceneBody, vec, ZERO } from '@throughline/sim';
import { cornersOf } from '@throughline/spaces';
import type { Ghost } from '../../input/sandbox/ghost.ts';
import { COLOUR, familyOf } from '../art/palette.ts';
import type { Pen } from '../art/pen.ts';
import type { Camera } from '../cameras/camera.ts';
import { SEAT_TAGS, upright } from './labels.ts';
import { drawThing } from './things.ts';

/** Metres between a body and the brackets round it, and along each arm of one. */
const [BRACKET_GAP, BRACKET_ARM] = [0.18, 0.28];

/** m/s at which the dashes round a box of paint march. */
const MARCH = 0.8;

/** Everyone sees who drags what: a line in the player's colour, to a handle that wears their number. */
export function drawTethers(pen: Pen, { robots, bodies }: Scene, camera: Camera): void {
  for (const { seat, tether } of robots) {
    const body = bodies.find(({ id }) => id === tether?.body);
    if (!tether || !body || body.crossings !== tether.crossings) continue;
    const tint = familyOf(seat).robot;
    drawBrackets(pen, body, tint);
    pen.line(body.position, tether.to, 0.08, { tint });
    pen.stamp('dot', { at: tether.to, size: 0.42 });
    pen.stamp('dot', { at: tether.to, size: 0.3, tint });
    if (robots.length > 1 && body.id !== seat) {
      const at = vec(0, 0.75 * body.size + 0.65);
      upright(pen, body.position, camera).stamp(SEAT_TAGS[seat] ?? 'you', { at, tint });
    }
  }
}

export function drawGhost(pen: Pen, ghost: Ghost, seconds: number): void {
  if (ghost.tool === 'lifted') return;
  const tint = ghost.tool === 'delete' ? COLOUR.refused : familyOf(ghost.seat).robot;
  if (ghost.tool === 'spawn') {
    drawThing(pen.faded(0.5), ghost.thing);
    if (ghost.isBlocked) pen.stamp('refusal', { at: ghost.at });
    else drawBrackets(pen, ghost.thing, tint);
  } else if (ghost.tool === 'paint') {
    for (const run of ghost.runs) fillBox(pen, run, tint, 0.55);
    fillBox(pen, ghost.box, tint, 0.1);
    const corners = cornersOf(ghost.box);
    for (const [index, from] of corners.entries()) {
      pen.band('dashes', corners.at(index - 1) ?? from, from, { tint, shift: MARCH * seconds });
    }
  } else if (ghost.body) {
    drawBrackets(pen, ghost.body, tint);
    if (ghost.tool === 'delete') pen.stamp('refusal', { at: ghost.body.position });
  } else {
    pen.stamp('ring', { at: ghost.at, size: 0.5, tint });
  }
}

function fillBox(pen: Pen, { left, bottom, right, top }: Box, tint: number, alpha: number): void {
  const at = vec((left + right) / 2, (bottom + top) / 2);
  pen.stamp('block', { at, width: right - left, height: top - bottom, tint, alpha });
}

function drawBrackets(pen: Pen, body: Pick<SceneBody, 'position' | 'angle' | 'size' | 'aspect'>, tint: number): void {
  const { position, angle, size, aspect } = body;
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      const at = vec(x * ((size * aspect) / 2 + BRACKET_GAP), y * (size / 2 + BRACKET_GAP));
      const corner = pen.moved(position, angle).moved(at, 0, -x, -y);
      corner.line(vec(-0.04, 0), vec(BRACKET_ARM, 0), 0.08, { tint });
      corner.line(ZERO, vec(0, BRACKET_ARM), 0.08, { tint });
    }
  }
}
