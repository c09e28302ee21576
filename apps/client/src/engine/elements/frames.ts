// Door frames, their plugs and their cables. A frame's letter and colour are on everything that belongs to it.

import {
  add,
  addTimes,
  between,
  cross,
  distance,
  type Element,
  type ElementStatus,
  isSolidAt,
  type Level,
  MAX_SEATS,
  outOfWall,
  type Portal,
  plugOf,
  type Scene,
  times,
  towardLintel,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { type Glyph, LETTERS } from '../render/art/glyphs.ts';
import { COLOUR, frameColour } from '../render/art/palette.ts';
import { angleOf, type Pen } from '../render/looks/pen.ts';
import { traitsOf } from '../render/looks/portal.ts';
import { digitsOf, drawPill, write } from '../render/looks/readout.ts';
import type { Look } from './look.ts';

interface Nameplate {
  readonly name: Glyph[];
  readonly tint: number;
}

/** Frames are lettered in the order of the level's file. After Z comes A2. */
export function nameplateOf({ file }: Level, index: number): Nameplate {
  const number = file.elements.slice(0, index).filter(({ type }) => type === 'frame').length;
  const [letter, round] = [LETTERS[number % LETTERS.length] as Glyph, Math.floor(number / LETTERS.length)];
  return { name: round === 0 ? [letter] : [letter, ...digitsOf(String(round + 1))], tint: frameColour(number) };
}

export const isFrame = ({ file }: Level, { id }: Portal): boolean =>
  file.elements[(id >> 1) - MAX_SEATS]?.type === 'frame';

export function drawToken(pen: Pen, { name, tint }: Nameplate): void {
  pen.stamp('token', { tint });
  write(pen.moved(ZERO, 0, name.length === 1 ? 1.55 : 1.1), name, COLOUR.ink);
}

/** Metres: half of the size of the sign that says where a frame leads. */
const SIGN = vec(0.95, 0.4);

/** From the middle of a plug's letter to where its cable hangs. */
const JACK = vec(0, -0.5);

export const frame: Look<'frame'> = (pen, element, { link }, { level, scene, index, seconds }) => {
  const [{ from, direction: out }, up, half] = [outOfWall(element), towardLintel(element), element.width / 2];
  const [own, other] = [nameplateOf(level, index), link === null ? null : nameplateOf(level, link)];
  const doorway = pen.moved(from, angleOf(out), 1, Math.sign(cross(out, up)));
  const [foot, head] = [vec(0, -half), vec(0, half)];
  if (other) {
    // The light that spills out is the colour of where it leads.
    const spill = { at: vec(0.7, 0), angle: Math.PI / 2, width: 2 * half, height: 1.4 };
    doorway.stamp('fade', { ...spill, tint: other.tint, alpha: 0.85 + 0.1 * Math.sin(2 * seconds + index) });
    doorway.line(foot, head, 0.05, { alpha: 0.8 });
  } else {
    doorway.moved(vec(-0.16, 0)).band('slats', foot, head);
  }
  doorway.stamp('sill', { at: vec(0.12, -half - 0.08), tint: own.tint });
  doorway.stamp('lintel', { at: vec(0.14, half + 0.25), tint: own.tint });

  const extent = ({ x, y }: Vec): number => Math.abs(x) * SIGN.x + Math.abs(y) * SIGN.y;
  const sign = pen.moved(addTimes(addTimes(from, out, 0.05 + extent(out)), up, half + 0.6 + extent(up)));
  drawPill(sign, 2 * SIGN.x + 0.28, 2 * SIGN.y + 0.12, COLOUR.casing);
  drawPill(sign, 2 * SIGN.x + 0.16, 2 * SIGN.y, COLOUR.ink);
  drawToken(sign.moved(vec(-0.52, 0), 0, 0.78), own);
  sign.stamp('arrowhead', { size: 0.42, tint: other ? COLOUR.white : COLOUR.slate });
  if (other) drawToken(sign.moved(vec(0.52, 0), 0, 0.78), other);
  else sign.stamp('refusal', { at: vec(0.52, 0), size: 0.6 });
  const portal = scene.portals.find(({ at }) => distance(at, from) < half / 2);
  for (const [place, trait] of (portal ? traitsOf(level, portal) : []).entries()) {
    sign.stamp(trait, { at: vec((place - 0.5) * 0.66, 0.68), size: 0.64, tint: own.tint });
  }

  const plug = pen.moved(plugOf(element));
  const isInUse = link !== null || scene.robots.some(({ cable }) => cable === index);
  plug.stamp(isInUse ? 'plug' : 'jack', { at: JACK, tint: isInUse ? own.tint : COLOUR.white });
  drawToken(plug, own);
};

/** Between linked plugs, each half in its own frame's colour, and from a plug to the robot that carries its cable. */
export function drawCables(pen: Pen, level: Level, { statuses, robots, bodies }: Scene): void {
  const { elements } = level.file;
  const endAt = (index: number): CableEnd => ({
    at: add(plugOf(elements[index] as Element<'frame'>), times(JACK, 1.4)),
    tint: nameplateOf(level, index).tint,
  });
  for (const [index, { type }] of elements.entries()) {
    const link = type === 'frame' ? (statuses[index] as ElementStatus<'frame'>).link : null;
    if (link !== null && link > index) drawCable(pen, level, endAt(index), endAt(link));
  }
  for (const { seat, cable } of robots) {
    const body = bodies.find(({ id }) => id === seat);
    if (body && cable !== null) drawCable(pen, level, endAt(cable), { ...endAt(cable), at: body.position });
  }
}

interface CableEnd {
  readonly at: Vec;
  readonly tint: number;
}

const CABLE_PIECES = 16;

/** Metres that a cable's middle hangs: at the least, for each metre of its span, and at the most. */
const SAG = { least: 0.35, perMetre: 0.12, most: 2 };

function drawCable(pen: Pen, { grid }: Level, a: CableEnd, b: CableEnd): void {
  const pointAt = (share: number, sag: number): Vec =>
    add(between(a.at, b.at, share), vec(0, -4 * sag * share * (1 - share)));
  const slack = Math.min(SAG.most, SAG.least + SAG.perMetre * Math.abs(a.at.x - b.at.x));
  // It is drawn tighter sooner than hang through a floor.
  let sag = 0;
  while (sag < slack && !isSolidAt(grid, pointAt(0.5, sag + 0.1))) sag += 0.02;
  for (let piece = 0; piece < CABLE_PIECES; piece++) {
    // Each piece overlaps the next, to close the gap on the outside of the bend.
    const [from, to] = [pointAt(piece / CABLE_PIECES, sag), pointAt((piece + 1.06) / CABLE_PIECES, sag)];
    pen.span('cable', from, to, { tint: (piece < CABLE_PIECES / 2 ? a : b).tint });
  }
}
