import { type Level, type OpenPortal, type Portal, type Vec, vec } from '@throughline/sim';
import { EYE } from '@throughline/spaces';
import { COLOUR, portalColour } from '../art/palette.ts';
import { drawTrait, readoutsOf, traitsOf } from '../art/portal-traits.ts';
import { drawReadout, widthOfReadout } from '../art/readout.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';

/** How many particles drift into an open portal. */
const PARTICLES = 5;

/** A read-out is a little larger than usual, since it is read from across the room. */
const READOUT_SCALE = 1.15;

/** Here x points out of the wall and y runs along it. `opening` goes from 0 to 1 just after the shot. */
export function drawPortal(batch: SpriteBatch, level: Level, portal: Portal, opening: number, seconds: number): void {
  const mouth = batch.moved(portal.at, angleOf(portal.normal));
  const tint = portalColour(portal.owner, portal.id);
  const half = portal.halfWidth * opening;
  if (portal.link) {
    mouth.draw('glow', {
      width: 1.9,
      height: 2.9 * half,
      tint,
      alpha: 0.55 + 0.06 * Math.sin(seconds * 3 + portal.id),
    });
    for (let particle = 0; particle < PARTICLES; particle++) {
      const left = 1 - ((seconds * 0.55 + particle * 0.618) % 1);
      const at = vec(1.1 * left * left, half * (0.6 + 0.4 * left) * ((2 * particle) / (PARTICLES - 1) - 1));
      mouth.draw('dot', { at, size: 0.12, tint, alpha: Math.sin(Math.PI * left) });
    }
    mouth.line(vec(0, -half), vec(0, half), 0.11, { tint });
    mouth.line(vec(0, -half), vec(0, half), 0.035, { alpha: 0.85 });
  } else {
    // With no other end it is only a mark on the wall: filled in, and barred.
    mouth.line(vec(-0.18, -half), vec(-0.18, half), 0.46, { tint });
    for (const y of [-0.5, 0, 0.5]) {
      mouth.line(vec(-0.33, y * half), vec(-0.03, y * half), 0.09, { tint: COLOUR.ink, alpha: 0.55 });
    }
  }
  const cap = portal.owner === null ? 'capFixed' : portal.id % 2 === 0 ? 'capA' : 'capB';
  for (const side of [-1, 1]) {
    mouth.draw(cap, { at: vec(-0.04, side * half), tint });
    // One pip for player 1, two for player 2, as on their robots' aerials.
    for (let pip = 0; pip <= (portal.owner ?? -1); pip++) {
      mouth.draw('capA', { at: vec(0.3 + 0.2 * pip, side * (half - 0.04)), size: 0.24, tint });
    }
  }
  for (const [index, trait] of traitsOf(level, portal).entries()) {
    drawTrait(mouth, trait, {
      at: vec(-0.24, half + 0.62 + 0.72 * index),
      angle: -angleOf(portal.normal),
      size: 0.68,
      tint,
    });
  }
  const readouts = portal.link ? readoutsOf(portal.link) : [];
  if (readouts.length > 0) {
    const place = placeOfReadout(portal, half, READOUT_SCALE * widthOfReadout(readouts));
    drawReadout(mouth.moved(place, -angleOf(portal.normal), READOUT_SCALE), readouts);
  }
}

/** In the mouth's own frame. A read-out is upright, so it lies along a floor or a ceiling, and juts out over a wall's portal. */
function placeOfReadout({ normal }: Portal, half: number, width: number): Vec {
  if (Math.abs(normal.x) < 0.1) return vec(-0.3, -half - 0.4 - width / 2);
  return vec(0.2 + width / 2, Math.sign(normal.x) * (half + 0.5));
}

/** Half-widths behind the mouth at which the line along a wedge's side has faded away. */
const EDGE_REACH = 1.7;

export function drawWedgeEdges(batch: SpriteBatch, portal: OpenPortal, opening: number, wallThickness: number): void {
  const mouth = batch.moved(portal.at, angleOf(portal.normal), portal.halfWidth);
  const tint = portalColour(portal.owner, portal.id);
  const reach = Math.min(EDGE_REACH, wallThickness / portal.halfWidth);
  for (const side of [-1, 1]) {
    const end = vec(-reach, side * (1 + (reach * opening) / EYE.real));
    mouth.stretch('streak', vec(0, side), end, { height: 0.12 / portal.halfWidth, tint });
  }
}
