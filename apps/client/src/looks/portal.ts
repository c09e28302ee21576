import { type OpenPortal, type Portal, vec } from '@throughline/sim';
import { EYE } from '@throughline/spaces';
import { COLOUR, portalColour } from '../art/palette.ts';
import { angleOf, type Pen } from './pen.ts';

/** Specks that drift into an open portal. */
const MOTES = 5;

/** Here x points out of the wall and y runs along it. `opening` goes from 0 to 1 just after the shot. */
export function drawPortal(pen: Pen, portal: Portal, opening: number, seconds: number): void {
  const mouth = pen.moved(portal.at, angleOf(portal.normal));
  const tint = portalColour(portal.owner, portal.id);
  const half = portal.halfWidth * opening;
  if (portal.link) {
    mouth.stamp('glow', {
      width: 1.9,
      height: 2.9 * half,
      tint,
      alpha: 0.55 + 0.06 * Math.sin(seconds * 3 + portal.id),
    });
    for (let mote = 0; mote < MOTES; mote++) {
      const left = 1 - ((seconds * 0.55 + mote * 0.618) % 1);
      const at = vec(1.1 * left * left, half * (0.6 + 0.4 * left) * ((2 * mote) / (MOTES - 1) - 1));
      mouth.stamp('dot', { at, size: 0.12, tint, alpha: Math.sin(Math.PI * left) });
    }
    mouth.stamp('block', { width: 0.11, height: 2 * half, tint });
    mouth.stamp('block', { width: 0.035, height: 2 * half, alpha: 0.85 });
  } else {
    // With no other end it is only a mark on the wall: filled in, and barred.
    mouth.stamp('block', { at: vec(-0.18, 0), width: 0.46, height: 2 * half, tint });
    for (const y of [-0.5, 0, 0.5]) {
      mouth.stamp('block', { at: vec(-0.18, y * half), width: 0.3, height: 0.09, tint: COLOUR.ink, alpha: 0.55 });
    }
  }
  const cap = portal.owner === null ? 'capFixed' : portal.id % 2 === 0 ? 'capA' : 'capB';
  for (const side of [-1, 1]) mouth.stamp(cap, { at: vec(-0.04, side * half), tint });
}

/** Half-widths behind the mouth at which the line along a wedge's side has faded away. */
const EDGE_REACH = 3;

export function drawWedgeEdges(pen: Pen, portal: OpenPortal, opening: number, wallThickness: number): void {
  const mouth = pen.moved(portal.at, angleOf(portal.normal), portal.halfWidth);
  const tint = portalColour(portal.owner, portal.id);
  const reach = Math.min(EDGE_REACH, wallThickness / portal.halfWidth);
  for (const side of [-1, 1]) {
    const end = vec(-reach, side * (1 + (reach * opening) / EYE.real));
    mouth.span('streak', vec(0, side), end, { height: 0.12 / portal.halfWidth, tint });
  }
}
