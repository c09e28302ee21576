// The sandbox's tools. They are drawn with the bodies, so that they also show through portals.

import { type Box, type Scene, type SceneBody, vec, ZERO } from '@throughline/sim';
import { cornersOf } from '@throughline/spaces';
import type { ToolPreview } from '../../input/sandbox/tool-preview.ts';
import { COLOUR, familyOf } from '../art/palette.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { Camera } from '../cameras/camera.ts';
import { SEAT_TAGS, upright } from './labels.ts';
import { drawThing } from './things.ts';

/** Metres between a body and the brackets round it, and along each arm of one. */
const [BRACKET_GAP, BRACKET_ARM] = [0.18, 0.28];

/** m/s at which the dashes move round the box that is being painted. */
const MARCH = 0.8;

/** Shows everyone who drags what: a line in the player's colour, and a tag with their number. */
export function drawTethers(batch: SpriteBatch, { robots, bodies }: Scene, camera: Camera): void {
  for (const { seat, tether } of robots) {
    const body = bodies.find(({ id }) => id === tether?.body);
    if (!tether || !body || body.crossings !== tether.crossings) continue;
    const tint = familyOf(seat).robot;
    drawBrackets(batch, body, tint);
    batch.line(body.position, tether.to, 0.08, { tint });
    batch.draw('dot', { at: tether.to, size: 0.42 });
    batch.draw('dot', { at: tether.to, size: 0.3, tint });
    if (robots.length > 1 && body.id !== seat) {
      const at = vec(0, 0.75 * body.size + 0.65);
      upright(batch, body.position, camera).draw(SEAT_TAGS[seat] ?? 'you', { at, tint });
    }
  }
}

export function drawToolPreview(batch: SpriteBatch, toolPreview: ToolPreview, seconds: number): void {
  if (toolPreview.tool === 'none') return;
  const tint = toolPreview.tool === 'delete' ? COLOUR.refused : familyOf(toolPreview.seat).robot;
  if (toolPreview.tool === 'spawn') {
    drawThing(batch.faded(0.5), toolPreview.thing);
    if (toolPreview.isBlocked) batch.draw('refusal', { at: toolPreview.at });
    else drawBrackets(batch, toolPreview.thing, tint);
  } else if (toolPreview.tool === 'paint') {
    for (const run of toolPreview.runs) fillBox(batch, run, tint, 0.55);
    fillBox(batch, toolPreview.box, tint, 0.1);
    const corners = cornersOf(toolPreview.box);
    for (const [index, from] of corners.entries()) {
      batch.repeat('dashes', corners.at(index - 1) ?? from, from, { tint, shift: MARCH * seconds });
    }
  } else if (toolPreview.body) {
    drawBrackets(batch, toolPreview.body, tint);
    if (toolPreview.tool === 'delete') batch.draw('refusal', { at: toolPreview.body.position });
  } else {
    batch.draw('ring', { at: toolPreview.at, size: 0.5, tint });
  }
}

function fillBox(batch: SpriteBatch, { left, bottom, right, top }: Box, tint: number, alpha: number): void {
  const at = vec((left + right) / 2, (bottom + top) / 2);
  batch.draw('block', { at, width: right - left, height: top - bottom, tint, alpha });
}

function drawBrackets(
  batch: SpriteBatch,
  body: Pick<SceneBody, 'position' | 'angle' | 'size' | 'aspect'>,
  tint: number,
): void {
  const { position, angle, size, aspect } = body;
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      const at = vec(x * ((size * aspect) / 2 + BRACKET_GAP), y * (size / 2 + BRACKET_GAP));
      const corner = batch.moved(position, angle).moved(at, 0, -x, -y);
      corner.line(vec(-0.04, 0), vec(BRACKET_ARM, 0), 0.08, { tint });
      corner.line(ZERO, vec(0, BRACKET_ARM), 0.08, { tint });
    }
  }
}
