import { add, lineOf, sub, toVec, vec, ZERO } from '@throughline/sim';
import { arpeggio, defineSounds, NOTE, noise, triangle } from '../audio/sound.ts';
import { fill, roundRect } from '../render/art/canvas.ts';
import { CASING, drawing, outlined, pattern, repeated, WHITE } from '../render/art/drawing.ts';
import { COLOUR } from '../render/art/palette.ts';
import { drawReadout, energyGlyphs } from '../render/art/readout.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { drawGauge, drawLamp, signalColour } from './shared/parts.ts';
import type { Draw, Presentation, TimerOf } from './shared/presentation.ts';
import { timerSince } from './shared/timer.ts';

const SPRITES = {
  /** The end of a speed gate, which looks along x. */
  sensor: drawing(0.7, 1, (ctx) => {
    outlined(ctx, new Path2D('M0 .36L.29 .2V-.2L0 -.36Z'), WHITE);
    outlined(ctx, roundRect(-0.12, 0, 0.32, 0.86, 0.1), CASING);
  }),
  chequers: pattern(2, 0.4, (ctx) => fill(ctx, repeated('M0 0h.2v.2h-.2ZM.2 0h.2v-.2h-.2Z', 0.4), WHITE)),
};

const SOUNDS = defineSounds({
  speedGateOn: {
    cooldown: 0.3,
    layers: [noise(1200, 5000, 0.2, 0.2), ...arpeggio([NOTE.a4, NOTE.e5, NOTE.a5, NOTE.d6], 0.12, 0.3, 0.045)],
  },
  tooSlow: {
    cooldown: 0.5,
    layers: [triangle(NOTE.a4, NOTE.b4, 0.18, 0.1), triangle(NOTE.b4, 311, 0.2, 0.3, { delay: 0.09 })],
  },
});

const timerOf: TimerOf<'speedGate'> = ({ seconds }, { on, openedAt }, tick) =>
  on && seconds ? timerSince(seconds, openedAt, tick) : null;

const draw: Draw<'speedGate'> = (batch, element, status, { scene }) => {
  const { on, reading, readAt } = status;
  const [{ from, to }, tint] = [lineOf(element), signalColour(on)];
  batch.stretch('block', from, to, { height: 0.4, tint: on ? tint : COLOUR.white, alpha: 0.45 });
  batch.repeat(SPRITES.chequers, from, to, { tint: COLOUR.ink, alpha: 0.4 });
  for (const [end, other] of [
    [from, to],
    [to, from],
  ] as const) {
    const post = batch.moved(end, angleOf(sub(other, end)));
    post.draw(SPRITES.sensor, { at: vec(0.1, 0) });
    drawLamp(post.moved(vec(-0.04, 0), -angleOf(sub(other, end))), ZERO, on, 0.42);
  }
  const board = batch.moved(add(toVec(element.at), vec(0, 0.45)));
  drawReadout(board, [energyGlyphs(element.energy)], tint);
  const share = timerOf(element, status, scene.tick)?.share ?? (on ? 1 : reading / element.energy);
  drawGauge(board, vec(0, -0.42), 1.4, share, tint);
  if (readAt !== null) drawReadout(board.moved(vec(0, -0.8), 0, 0.8), [energyGlyphs(reading)]);
};

export const speedGate: Presentation<'speedGate'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  timerOf,
  wireAnchor: (element) => lineOf(element).to,
  wireObstacles: (element) => [lineOf(element)],
  switchSounds: { on: SOUNDS.speedGateOn, off: 'buttonOff' },
  soundOfChange({ energy }, was, { status }) {
    const wasClear = was.tick - (was.status.readAt ?? -Infinity) > 1;
    return wasClear && status.readAt !== was.status.readAt && status.reading < energy ? SOUNDS.tooSlow : null;
  },
};
