import { PLATE_HEIGHT, vec, ZERO } from '@throughline/sim';
import { chime, defineSounds, NOTE, noise } from '../audio/sound.ts';
import type { Glyph } from '../render/art/glyphs.ts';
import { COLOUR } from '../render/art/palette.ts';
import { drawPill, drawReadout, figureOf, READOUT_HEIGHT, widthOfReadout } from '../render/art/readout.ts';
import { lineInFront } from './shared/obstacles.ts';
import { besideBadge, drawBox, drawGauge, inWall, isOverhead, onWall, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';
import { SENSES } from './shared/senses.ts';

const SOUNDS = defineSounds({
  switchOn: {
    cooldown: 0.1,
    layers: [noise(2400, 2400, 0.14, 0.03), ...chime(NOTE.d5, 0.15, 0.22), ...chime(NOTE.a5, 0.15, 0.4, 0.08)],
  },
  switchOff: {
    cooldown: 0.1,
    layers: [noise(1500, 1500, 0.14, 0.03), ...chime(NOTE.b4, 0.13, 0.18), ...chime(NOTE.d4, 0.15, 0.3, 0.08)],
  },
});

const draw: Draw<'plate'> = (batch, element, { pressed, load }) => {
  const { width, needs, leastMass } = element;
  const floor = onWall(batch, element);
  const [tint, height] = [signalColour(pressed), pressed ? PLATE_HEIGHT / 2 : PLATE_HEIGHT];
  floor.draw('glow', { at: vec(0, 0.2), width: width * 1.4, height: 1.3, tint, alpha: pressed ? 0.6 : 0.3 });
  floor.draw('block', { at: vec(0, -0.22), width, height: 0.44, tint: COLOUR.steel });
  drawBox(floor, vec(0, height / 2 - 0.03), width - 0.1, height + 0.18, tint);
  const icon = needs === 'robot' ? SENSES.robot : SENSES.thing;
  if (leastMass === 0) {
    floor.draw(icon, { at: vec(0, -0.58), tint });
    return;
  }
  drawGauge(inWall(batch, element, 0.26), ZERO, width - 0.1, load / leastMass, tint);
  const [scale, figures] = [
    inWall(batch, element, 0.7),
    [[...figureOf(load), '/', ...figureOf(leastMass), 'kg']] as Glyph[][],
  ];
  drawPill(scale, widthOfReadout(figures) + 0.14, READOUT_HEIGHT + 0.14, COLOUR.casing);
  drawReadout(scale, figures, tint);
  if (needs === 'robot') scale.draw(icon, { at: vec(-widthOfReadout(figures) / 2 - 0.25, 0), size: 0.75, tint });
};

export const plate: Presentation<'plate'> = {
  sprites: SENSES,
  sounds: SOUNDS,
  draw,
  // A scale's figures are never upside down, and its mark follows them.
  markAnchor: (element) => besideBadge(element, element.leastMass === 0 ? 0.9 : isOverhead(element) ? -1.9 : 1.9),
  wireObstacles: lineInFront,
  switchSounds: { on: SOUNDS.switchOn, off: SOUNDS.switchOff },
};
