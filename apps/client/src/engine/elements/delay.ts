import { TICK_RATE, toVec, vec } from '@throughline/sim';
import type { Glyph } from '../render/art/glyphs.ts';
import { COLOUR } from '../render/art/palette.ts';
import { drawReadout, figureOf } from '../render/art/readout.ts';
import { drawGate, gateSymbol } from './shared/gate.ts';
import { drawGauge } from './shared/parts.ts';
import type { Draw, Presentation, TimerOf } from './shared/presentation.ts';
import { timerWith } from './shared/timer.ts';

const SPRITES = {
  delay: gateSymbol('DELAY', 'M-.17 .43H.17L-.17 .01H.17Z'),
};

const timerOf: TimerOf<'delay'> = ({ seconds, hold }, { on, due: [next] }, tick) =>
  next === undefined ? null : timerWith(seconds + (on ? hold : 0), (next - tick) / TICK_RATE);

const draw: Draw<'delay'> = (batch, element, status, context) => {
  const { seconds, hold } = element;
  const chip = batch.moved(toVec(element.at));
  const lapse: Glyph[] = hold > 0 ? [...figureOf(seconds), '+', ...figureOf(hold), 's'] : [...figureOf(seconds), 's'];
  drawReadout(chip.moved(vec(0, -0.87), 0, 0.85), [lapse]);
  drawGate(batch, SPRITES.delay, element.at, status.on, context);
  const timer = timerOf(element, status, context.scene.tick);
  if (timer) drawGauge(chip, vec(0, -0.58), 1.2, timer.share, COLOUR.white);
};

export const delay: Presentation<'delay'> = {
  isHidden: () => true,
  sprites: SPRITES,
  draw,
  timerOf,
};
