import { distance, type Element, platformCentre, sub, toVec, vec } from '@throughline/sim';
import { defineSounds, noise, sine, triangle } from '../audio/sound.ts';
import { disc, fill, roundRect } from '../render/art/canvas.ts';
import { CASING, drawing, INK, OUTLINE, outlined, pattern, repeated, STEEL, WHITE } from '../render/art/drawing.ts';
import { slab } from '../render/art/lights.ts';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf, type SpriteBatch } from '../render/art/sprite-batch.ts';
import { drawLamp, signalColour } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

/** Metres: the height of a metal platform's deck. A thicker one has a casing under it. */
const DECK = 0.5;

/** Metres of dark outline round a casing or tiles. */
const RIM = 0.04;

const OUTLINE_OF_STOP = { tint: 0xc9d4e5, alpha: 0.55 };

const SPRITES = {
  deck: pattern(2, DECK, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), INK);
    fill(ctx, roundRect(0, -0.06, 9, 0.26), CASING);
    fill(ctx, repeated('M0 -.19h.2l.2 .26h-.2Z', 0.5), STEEL);
    fill(ctx, roundRect(0, 0.15, 9, 0.09), '#c9d4e5');
  }),
  deckEnd: drawing(0.4, 0.6, (ctx) => outlined(ctx, roundRect(0, 0, 0.24, DECK - OUTLINE, 0.05), WHITE)),
  platformCasing: pattern(1, 1, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), CASING);
    fill(ctx, roundRect(0, 0, 0.12, 9), STEEL);
  }),
  platformTile: drawing(1, 1, (ctx) => {
    fill(ctx, roundRect(0, 0, 0.96, 0.96, 0.05), '#c9d3e2');
    fill(ctx, roundRect(0, 0.04, 0.96, 0.88, 0.05), '#eef3fa');
  }),
  pulley: drawing(0.7, 0.7, (ctx) => {
    outlined(ctx, disc(0, 0, 0.28), CASING);
    outlined(ctx, disc(0, 0, 0.1), '#c9d4e5');
  }),
};

const SOUNDS = defineSounds({
  // A shuttle starts and stops for as long as the game lasts, so these two are soft.
  platformStart: {
    cooldown: 0.3,
    isIncidental: true,
    layers: [noise(700, 700, 0.2, 0.05), triangle(130, 330, 0.15, 0.5, { attack: 0.12 })],
  },
  platformStop: {
    cooldown: 0.3,
    isIncidental: true,
    layers: [
      triangle(330, 130, 0.16, 0.22),
      sine(140, 90, 0.14, 0.16, { delay: 0.1 }),
      noise(600, 400, 0.22, 0.08, { delay: 0.1 }),
    ],
  },
});

type Platform = Element<'platform'>;

function drawMetal(batch: SpriteBatch, { width, thickness }: Platform, tint: number): void {
  const half = width / 2;
  if (thickness > DECK) {
    batch.draw('block', { width, height: thickness, tint: COLOUR.ink });
    batch.repeat(SPRITES.platformCasing, vec(RIM - half, 0), vec(half - RIM, 0), { height: thickness - 2 * RIM });
  }
  const height = Math.min(thickness, DECK);
  const deck = batch.moved(vec(0, (thickness - height) / 2), 0, 1, height / DECK);
  deck.repeat(SPRITES.deck, vec(0.1 - half, 0), vec(half - 0.1, 0));
  for (const x of [0.15 - half, half - 0.15]) deck.draw(SPRITES.deckEnd, { at: vec(x, 0), tint });
}

/** Whole pale tiles, as on any wall that takes portals. */
function drawPanel(batch: SpriteBatch, { width, thickness }: Platform, tint: number): void {
  batch.draw('block', { width, height: thickness, tint: COLOUR.ink });
  const [columns, rows] = [Math.round(width), Math.max(1, Math.round(thickness))];
  const [across, up] = [(width - 2 * RIM) / columns, (thickness - 2 * RIM) / rows];
  batch.draw('block', { width: across * columns, height: up * rows, tint: COLOUR.slate });
  for (let tile = 0; tile < columns * rows; tile++) {
    const at = vec(((tile % columns) + 0.5 - columns / 2) * across, (Math.floor(tile / columns) + 0.5 - rows / 2) * up);
    batch.draw(SPRITES.platformTile, { at, width: across, height: up });
  }
  for (const side of [-1, 1]) {
    batch.draw('block', {
      at: vec(side * (width / 2 - 2 * RIM), 0),
      width: 2 * RIM,
      height: Math.min(up * rows, DECK),
      tint,
    });
  }
}

function drawTrack(batch: SpriteBatch, { at, to: end, width, thickness }: Platform, travelled: number): void {
  const [from, to] = [toVec(at), toVec(end)];
  batch.line(from, to, 0.2, { tint: COLOUR.slate, alpha: 0.55 });
  batch.repeat('dashes', from, to, { tint: COLOUR.ink, alpha: 0.6, shift: travelled });
  for (const stop of [batch.moved(from), batch.moved(to)]) {
    stop.draw('block', { width, height: thickness, tint: COLOUR.slate, alpha: 0.22 });
    for (const side of [-1, 1]) {
      const [x, y] = [width / 2, thickness / 2];
      stop.line(vec(-x, side * y), vec(x, side * y), 0.05, OUTLINE_OF_STOP);
      stop.line(vec(side * x, -y), vec(side * x, y), 0.05, OUTLINE_OF_STOP);
    }
    stop.draw(SPRITES.pulley);
  }
}

const draw: Draw<'platform'> = (batch, element, { travelled, isOutbound }, { isRunning }) => {
  const [from, to] = [toVec(element.at), toVec(element.to)];
  // One with nowhere to go is a plain slab.
  const isFixed = distance(from, to) === 0;
  if (!isFixed) drawTrack(batch, element, travelled);
  const [deck, tint] = [
    batch.moved(platformCentre(element, travelled)),
    isFixed ? COLOUR.slate : signalColour(isRunning),
  ];
  if (element.surface === 'panel') drawPanel(deck, element, tint);
  else drawMetal(deck, element, tint);
  if (isFixed) return;
  if (!isRunning) {
    drawLamp(deck, vec(0, -0.08), false, 0.7);
    return;
  }
  const goesOut = element.moves === 'follow' || isOutbound;
  deck.draw('dot', { at: vec(0, -0.08), size: 0.68, tint: COLOUR.ink });
  deck.draw('arrowhead', { at: vec(0, -0.08), angle: angleOf(goesOut ? sub(to, from) : sub(from, to)), tint });
};

export const platform: Presentation<'platform'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  shadows(element, { travelled }) {
    const { x, y } = platformCentre(element, travelled);
    return [slab(vec(x - element.width / 2, y), vec(x + element.width / 2, y), element.thickness)];
  },
  editor: { size: ({ width, thickness }) => ({ width, height: thickness }) },
  wireObstacles: ({ at, to }) => [{ from: toVec(at), to: toVec(to) }],
  soundOfChange(element, was, is) {
    const { platformStart: start, platformStop: stop } = SOUNDS;
    const isAtEnd = ({ status }: typeof is): boolean =>
      [0, distance(toVec(element.at), toVec(element.to))].includes(status.travelled);
    if (isAtEnd(was) !== isAtEnd(is)) return isAtEnd(is) ? stop : start;
    if (isAtEnd(is)) return null;
    // Part of the way along, a follower that loses its power sets off back.
    return powerSounds(start, element.moves === 'shuttle' ? stop : start)(element, was, is);
  },
};
