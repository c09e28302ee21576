import { toVec, vec, ZERO } from '@throughline/sim';
import { cueAt } from '../audio/cue.ts';
import { defineSounds, NOTE, noise, triangle } from '../audio/sound.ts';
import { disc, fill, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { CASING, drawing, INK, outlined } from '../render/art/drawing.ts';
import { word } from '../render/art/glyphs.ts';
import { COLOUR, css, familyOf } from '../render/art/palette.ts';
import { feedback, ripple } from '../render/art/particles.ts';
import { drawReadout, figureOf } from '../render/art/readout.ts';
import { drawCountdownRing, drawLamp, signalColour } from './shared/parts.ts';
import type { Draw, Presentation, TimerOf } from './shared/presentation.ts';
import { timerSince } from './shared/timer.ts';

const SPRITES = {
  buttonBase: drawing(1.4, 1.4, (ctx) => {
    outlined(ctx, roundRect(0, 0, 1.28, 1.28, 0.36), CASING);
    fill(ctx, disc(0, 0, 0.55), INK);
  }),
  buttonUp: drawing(0.9, 0.9, (ctx) => {
    fill(ctx, disc(0, -0.04, 0.37), '#b9820f');
    fill(ctx, disc(0, 0.04, 0.36), withStops(ctx.createLinearGradient(0, 0.4, 0, -0.3), '#ffe9a3', css(COLOUR.off)));
    stroke(ctx, new Path2D('M-.11 .16A.17 .17 0 1 1 .11 .16M0 .05V.24'), INK, 0.07);
  }),
};

const SOUNDS = defineSounds({
  press: { cooldown: 0.06, layers: [noise(2800, 1800, 0.25, 0.035), triangle(520, 300, 0.36, 0.1)] },
  buttonOn: {
    cooldown: 0.1,
    layers: [triangle(NOTE.e5, NOTE.e5, 0.16, 0.14), triangle(NOTE.a5, NOTE.a5, 0.22, 0.3, { delay: 0.11 })],
  },
});

const WORDS = { press: word('Press', 1.05), turnOn: word('Turn on', 1.45), turnOff: word('Turn off', 1.5) };

const timerOf: TimerOf<'button'> = ({ seconds }, { on, pressedAt }, tick) =>
  on && seconds ? timerSince(seconds, pressedAt, tick) : null;

const draw: Draw<'button'> = (batch, element, status, { scene }) => {
  const [{ at, seconds }, { on }] = [element, status];
  const panel = batch.moved(toVec(at));
  panel.draw('glow', { size: 2.4, tint: signalColour(on), alpha: on ? 0.7 : 0.35 });
  if (seconds) drawReadout(panel.moved(vec(0, -0.85), 0, 0.85), [[...figureOf(seconds), 's']]);
  panel.draw(SPRITES.buttonBase);
  if (on) drawLamp(panel, ZERO, true, 0.8);
  else panel.draw(SPRITES.buttonUp);
  if (seconds)
    drawCountdownRing(panel, 0.47, timerOf(element, status, scene.tick)?.share ?? 1, on ? COLOUR.white : COLOUR.slate);
};

export const button: Presentation<'button'> = {
  sprites: { ...SPRITES, ...WORDS },
  sounds: SOUNDS,
  draw,
  timerOf,
  actions: ['grab'],
  prompt: ({ at, seconds }, { on }) => ({
    at: toVec(at),
    words: [seconds ? WORDS.press : on ? WORDS.turnOff : WORDS.turnOn],
  }),
  switchSounds: { on: SOUNDS.buttonOn, off: 'buttonOff' },
  cueOfEvent: (_event, body) => cueAt(SOUNDS.press, body?.position),
  effectsOfEvent: ({ at }, { body }) => [feedback(0.25, ripple(toVec(at), 1.7, familyOf(body).robot))],
};
