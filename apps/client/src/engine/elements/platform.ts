import { distance, PLATFORM_THICKNESS, platformCentre, sub, toVec, vec } from '@throughline/sim';
import { defineSounds, noise, sine, triangle } from '../audio/sound.ts';
import { disc, fill, roundRect } from '../render/art/canvas.ts';
import { CASING, drawing, INK, OUTLINE, outlined, pattern, repeated, STEEL, WHITE } from '../render/art/drawing.ts';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { drawLamp, signalColour } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  deck: pattern(2, PLATFORM_THICKNESS, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), INK);
    fill(ctx, roundRect(0, -0.06, 9, 0.26), CASING);
    fill(ctx, repeated('M0 -.19h.2l.2 .26h-.2Z', 0.5), STEEL);
    fill(ctx, roundRect(0, 0.15, 9, 0.09), '#c9d4e5');
  }),
  deckEnd: drawing(0.4, 0.6, (ctx) => outlined(ctx, roundRect(0, 0, 0.24, PLATFORM_THICKNESS - OUTLINE, 0.05), WHITE)),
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

const draw: Draw<'platform'> = (batch, element, { travelled, isOutbound }, { isRunning }) => {
  const [from, to, half] = [toVec(element.at), toVec(element.to), element.width / 2];
  batch.line(from, to, 0.2, { tint: COLOUR.slate, alpha: 0.55 });
  batch.repeat('dashes', from, to, { tint: COLOUR.ink, alpha: 0.6, shift: travelled });
  for (const at of [from, to]) {
    batch.draw('block', { at, width: element.width, height: PLATFORM_THICKNESS, tint: COLOUR.slate, alpha: 0.22 });
    batch.draw(SPRITES.pulley, { at });
  }
  const [deck, tint] = [batch.moved(platformCentre(element, travelled)), signalColour(isRunning)];
  deck.repeat(SPRITES.deck, vec(0.1 - half, 0), vec(half - 0.1, 0));
  for (const x of [0.15 - half, half - 0.15]) deck.draw(SPRITES.deckEnd, { at: vec(x, 0), tint });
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
