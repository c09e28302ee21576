// A door frame, its plug and its cable. A frame's letter and colour are on everything that belongs to it.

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
  outOfWall,
  plugOf,
  type Scene,
  times,
  toVec,
  towardLintel,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { cueAt } from '../audio/cue.ts';
import { arpeggio, chime, defineSounds, NOTE, noise, rattle, sine } from '../audio/sound.ts';
import { fill, roundRect } from '../render/art/canvas.ts';
import { CASING, drawing, INK, outlined, pattern, repeated, WHITE } from '../render/art/drawing.ts';
import { type Glyph, LETTERS, word } from '../render/art/glyphs.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { burst, decoration, feedback, ripple } from '../render/art/particles.ts';
import { drawTrait, readoutsOf, traitsOf } from '../render/art/portal-traits.ts';
import { digitsOf, drawPill, drawReadout, write } from '../render/art/readout.ts';
import { angleOf, type SpriteBatch } from '../render/art/sprite-batch.ts';
import { linesBehindMouth } from './shared/obstacles.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

/** Pale, so that a dark letter reads on them and no door frame is taken for a player's portal. */
const FRAME_COLOURS = [0xffab91, 0x86dcf5, 0xf3e07a, 0xcdb0ff, 0x97e8b0, 0xffa8d2, 0xa6bcff, 0xe3c39d];

/** `number` counts a level's door frames from 0. */
const frameColour = (number: number): number => FRAME_COLOURS[number % FRAME_COLOURS.length] as number;

// In these sprites, x points out of the wall and y toward the lintel.
const SPRITES = {
  lintel: drawing(1.4, 0.7, (ctx) => {
    outlined(ctx, new Path2D('M-.6 -.25H.38L.62 .08V.27H-.6Z'), WHITE);
    fill(ctx, new Path2D('M-.6 -.25H.38L.52 -.06H-.6Z'), css(COLOUR.ink, 0.55));
  }),
  sill: drawing(1.4, 0.3, (ctx) => outlined(ctx, roundRect(0, 0, 1.16, 0.16, 0.04), WHITE)),
  slats: pattern(1, 0.6, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), INK);
    fill(ctx, repeated('M.03 -.24h.19v.48h-.19Z', 0.25), '#8493ad');
  }),
  /** Six-sided, so that its letter isn't taken for a key to press. */
  token: drawing(1, 1, (ctx) => outlined(ctx, new Path2D('M0 .47L.42 .24V-.24L0 -.47L-.42 -.24V.24Z'), WHITE)),
  jack: drawing(0.6, 0.6, (ctx) => {
    outlined(ctx, roundRect(0, 0, 0.46, 0.5, 0.16), CASING);
    for (const x of [-0.09, 0.09]) fill(ctx, roundRect(x, -0.07, 0.08, 0.16), WHITE);
  }),
  plug: drawing(0.6, 0.6, (ctx) => outlined(ctx, new Path2D('M-.23 .25H.23V-.04L.1 -.25H-.1L-.23 -.04Z'), WHITE)),
  cable: pattern(0.2, 0.24, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 0.15), INK);
    fill(ctx, roundRect(0, 0, 9, 0.08), WHITE);
  }),
};

const SOUNDS = defineSounds({
  pull: { cooldown: 0.1, layers: [sine(300, 640, 0.28, 0.11), ...rattle([1400, 1700, 2000, 2300], 0.2, 0.045)] },
  link: {
    cooldown: 0.1,
    layers: [
      noise(1800, 900, 0.35, 0.05),
      sine(200, 120, 0.22, 0.1),
      ...arpeggio([NOTE.a4, NOTE.d5, NOTE.a5], 0.12, 0.55, 0.07),
    ],
  },
  unlink: {
    cooldown: 0.1,
    layers: [
      sine(640, 280, 0.26, 0.11),
      noise(1400, 350, 0.3, 0.35, { delay: 0.06 }),
      ...chime(NOTE.d4, 0.13, 0.3, 0.12),
    ],
  },
});

interface Nameplate {
  readonly name: Glyph[];
  readonly tint: number;
}

/** Frames are lettered in the order of the level's file. After Z comes A2. */
function nameplateOf({ file }: Level, index: number): Nameplate {
  const number = file.elements.slice(0, index).filter(({ type }) => type === 'frame').length;
  const [letter, round] = [LETTERS[number % LETTERS.length] as Glyph, Math.floor(number / LETTERS.length)];
  return { name: round === 0 ? [letter] : [letter, ...digitsOf(String(round + 1))], tint: frameColour(number) };
}

function drawToken(batch: SpriteBatch, { name, tint }: Nameplate): void {
  batch.draw(SPRITES.token, { tint });
  write(batch.moved(ZERO, 0, name.length === 1 ? 1.55 : 1.1), name, COLOUR.ink);
}

/** Metres: half of the size of the sign that says where a frame leads. */
const SIGN = vec(0.95, 0.4);

/** From the middle of a plug's letter to where its cable hangs. */
const JACK = vec(0, -0.5);

const draw: Draw<'frame'> = (batch, element, { link }, { level, scene, index, seconds }) => {
  const [{ from, direction: out }, up, half] = [outOfWall(element), towardLintel(element), element.width / 2];
  const [own, other] = [nameplateOf(level, index), link === null ? null : nameplateOf(level, link)];
  const doorway = batch.moved(from, angleOf(out), 1, Math.sign(cross(out, up)));
  const [foot, head] = [vec(0, -half), vec(0, half)];
  if (other) {
    // The light that spills out is the colour of where it leads.
    const spill = { at: vec(0.7, 0), angle: Math.PI / 2, width: 2 * half, height: 1.4 };
    doorway.draw('fade', { ...spill, tint: other.tint, alpha: 0.85 + 0.1 * Math.sin(2 * seconds + index) });
    doorway.line(foot, head, 0.05, { alpha: 0.8 });
  } else {
    doorway.moved(vec(-0.16, 0)).repeat(SPRITES.slats, foot, head);
  }
  doorway.draw(SPRITES.sill, { at: vec(0.12, -half - 0.08), tint: own.tint });
  doorway.draw(SPRITES.lintel, { at: vec(0.14, half + 0.25), tint: own.tint });

  const extent = ({ x, y }: Vec): number => Math.abs(x) * SIGN.x + Math.abs(y) * SIGN.y;
  const sign = batch.moved(addTimes(addTimes(from, out, 0.05 + extent(out)), up, half + 0.6 + extent(up)));
  drawPill(sign, 2 * SIGN.x + 0.28, 2 * SIGN.y + 0.12, COLOUR.casing);
  drawPill(sign, 2 * SIGN.x + 0.16, 2 * SIGN.y, COLOUR.ink);
  drawToken(sign.moved(vec(-0.52, 0), 0, 0.78), own);
  sign.draw('arrowhead', { size: 0.42, tint: other ? COLOUR.white : COLOUR.slate });
  if (other) drawToken(sign.moved(vec(0.52, 0), 0, 0.78), other);
  else sign.draw('refusal', { at: vec(0.52, 0), size: 0.6 });
  const portal = scene.portals.find(({ at }) => distance(at, from) < half / 2);
  for (const [place, trait] of (portal ? traitsOf(level, portal) : []).entries()) {
    drawTrait(sign, trait, { at: vec((place - 0.5) * 0.66, 0.68), size: 0.64, tint: own.tint });
  }
  const readouts = portal?.link ? readoutsOf(portal.link) : [];
  if (readouts.length > 0) drawReadout(sign.moved(vec(0, 1.32), 0, 0.8), readouts);

  const plug = batch.moved(plugOf(element));
  const isInUse = link !== null || scene.robots.some(({ cable }) => cable === index);
  plug.draw(isInUse ? SPRITES.plug : SPRITES.jack, { at: JACK, tint: isInUse ? own.tint : COLOUR.white });
  drawToken(plug, own);
};

/** Between linked plugs, each half in its own frame's colour, and from a plug to the robot that carries its cable. */
function drawCables(batch: SpriteBatch, level: Level, { statuses, robots, bodies }: Scene): void {
  const { elements } = level.file;
  const endAt = (index: number): CableEnd => ({
    at: add(plugOf(elements[index] as Element<'frame'>), times(JACK, 1.4)),
    tint: nameplateOf(level, index).tint,
  });
  for (const [index, { type }] of elements.entries()) {
    const link = type === 'frame' ? (statuses[index] as ElementStatus<'frame'>).link : null;
    if (link !== null && link > index) drawCable(batch, level, endAt(index), endAt(link));
  }
  for (const { seat, cable } of robots) {
    const body = bodies.find(({ id }) => id === seat);
    if (body && cable !== null) drawCable(batch, level, endAt(cable), { ...endAt(cable), at: body.position });
  }
}

interface CableEnd {
  readonly at: Vec;
  readonly tint: number;
}

const CABLE_PIECES = 16;

/** Metres that a cable's middle hangs: at the least, for each metre of its span, and at the most. */
const SAG = { least: 0.35, perMetre: 0.12, most: 2 };

function drawCable(batch: SpriteBatch, { grid }: Level, a: CableEnd, b: CableEnd): void {
  const pointAt = (share: number, sag: number): Vec =>
    add(between(a.at, b.at, share), vec(0, -4 * sag * share * (1 - share)));
  const slack = Math.min(SAG.most, SAG.least + SAG.perMetre * Math.abs(a.at.x - b.at.x));
  // The cable sags less where it would otherwise hang through a floor.
  let sag = 0;
  while (sag < slack && !isSolidAt(grid, pointAt(0.5, sag + 0.1))) sag += 0.02;
  for (let piece = 0; piece < CABLE_PIECES; piece++) {
    // Each piece overlaps the next, to close the gap on the outside of the bend.
    const [from, to] = [pointAt(piece / CABLE_PIECES, sag), pointAt((piece + 1.06) / CABLE_PIECES, sag)];
    batch.stretch(SPRITES.cable, from, to, { tint: (piece < CABLE_PIECES / 2 ? a : b).tint });
  }
}

const WORDS = {
  takeCable: word('Take cable', 2.1),
  link: word('Link', 0.9),
  to: word('to', 0.6),
  unlink: word('Unlink', 1.35),
  putBack: word('Put back', 1.75),
};

export const frame: Presentation<'frame'> = {
  sprites: { ...SPRITES, ...WORDS },
  sounds: SOUNDS,
  draw,
  drawBehind: drawCables,
  drawCableTag: (batch, level, index) => drawToken(batch, nameplateOf(level, index)),
  drawsOwnPortals: true,
  actions: ['grab', 'throw'],
  prompt(element, { link }, { level, index, robot: { cable } }) {
    const [at, { name }] = [plugOf(element), nameplateOf(level, index)];
    if (cable === null) return { at, words: [WORDS.takeCable, ...name] };
    if (cable !== index) return { at, words: [WORDS.link, ...nameplateOf(level, cable).name, WORDS.to, ...name] };
    return { at, words: link === null ? [WORDS.putBack] : [WORDS.unlink, ...name] };
  },
  wireObstacles: linesBehindMouth,
  cueOfEvent: ({ type }, body) => cueAt(SOUNDS[type as keyof typeof SOUNDS], body?.position),
  effectsOfEvent(_element, event, level, scene) {
    // A new link shows at both plugs and both doorways, which may be far apart.
    const { link } = scene.statuses[event.element] as ElementStatus<'frame'>;
    return (event.type === 'link' && link !== null ? [event.element, link] : [event.element]).flatMap((index) => {
      const [element, { tint }] = [level.file.elements[index] as Element<'frame'>, nameplateOf(level, index)];
      return [
        feedback(0.35, ripple(plugOf(element), 2, tint)),
        feedback(0.6, ripple(toVec(element.at), 1.8 * element.width, event.type === 'unlink' ? COLOUR.refused : tint)),
        ...(event.type === 'pull' ? [] : [decoration(0.45, burst(plugOf(element), 10, 1.1, [tint, COLOUR.white]))]),
      ];
    });
  },
};
