import { toVec, vec } from '@throughline/sim';
import type { Glyph } from '../render/art/glyphs.ts';
import { COLOUR } from '../render/art/palette.ts';
import { drawReadout, figureOf } from '../render/looks/readout.ts';
import { drawGauge, drawLamp, type Look } from './look.ts';
import { timerOf } from './timers.ts';

/** Metres between the lamps that show a gate's inputs, unless there are too many to fit its width. */
const LAMP_PITCH = 0.38;

/** A gate is dark with a bright sign while it is off, and the other way round while it is on. */
export const gate: Look<'all' | 'any' | 'not' | 'latch' | 'delay'> = (pen, { type, at }, { on }, setting) => {
  const chip = pen.moved(toVec(at));
  if (on) chip.stamp('glow', { size: 2.8, tint: COLOUR.on, alpha: 0.6 });
  chip.stamp('chip', { tint: on ? COLOUR.on : COLOUR.steel });
  chip.stamp(type, { tint: on ? COLOUR.ink : COLOUR.off });
  const sources = setting.level.wires[setting.index] ?? [];
  const pitch = Math.min(LAMP_PITCH, 1.5 / sources.length);
  for (const [place, source] of sources.entries()) {
    drawLamp(chip, vec((place - (sources.length - 1) / 2) * pitch, 0.68), setting.signals[source] === true, pitch);
  }
};

export const delay: Look<'delay'> = (pen, element, status, setting) => {
  const { seconds, hold } = element;
  const chip = pen.moved(toVec(element.at));
  const lapse: Glyph[] = hold > 0 ? [...figureOf(seconds), '+', ...figureOf(hold), 's'] : [...figureOf(seconds), 's'];
  drawReadout(chip.moved(vec(0, -0.87), 0, 0.85), [lapse]);
  gate(pen, element, status, setting);
  const timer = timerOf(element, status, setting.scene.tick);
  if (timer) drawGauge(chip, vec(0, -0.58), 1.2, timer.share, COLOUR.white);
};
