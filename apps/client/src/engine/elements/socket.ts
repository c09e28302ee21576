import { vec, ZERO } from '@throughline/sim';
import { arpeggio, chime, defineSounds, NOTE, rattle, triangle } from '../audio/sound.ts';
import { COLOUR } from '../render/art/palette.ts';
import { drawPill } from '../render/art/readout.ts';
import { lineInFront } from './shared/obstacles.ts';
import { besideBadge, drawBox, drawCradle, drawLamp, inWall, onWall, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const SOUNDS = defineSounds({
  socketOn: {
    cooldown: 0.3,
    layers: [...rattle([1600, 2200, 3000], 0.3, 0.05), ...arpeggio([NOTE.fSharp5, NOTE.d6], 0.14, 0.45, 0.16)],
  },
  socketOff: { cooldown: 0.3, layers: [...rattle([3000, 2200, 1600], 0.3, 0.05), ...chime(NOTE.b4, 0.16, 0.3, 0.12)] },
  wrongKey: {
    cooldown: 0.5,
    layers: [
      ...rattle([1300, 1300], 0.3, 0.14),
      triangle(311, 311, 0.25, 0.12),
      triangle(311, 294, 0.25, 0.24, { delay: 0.14 }),
    ],
  },
});

const draw: Draw<'socket'> = (batch, element, { holds }, { drawThing }) => {
  const { width, size, hand } = element;
  const [floor, tint] = [onWall(batch, element), holds === 'wrong' ? COLOUR.refused : signalColour(holds === 'right')];
  const key = { kind: 'key', position: ZERO, angle: 0, aspect: 1, mirrored: hand === 'left' } as const;
  floor.draw('glow', {
    at: vec(0, 0.2),
    width: width * 1.4,
    height: 1.3,
    tint,
    alpha: holds === 'nothing' ? 0.3 : 0.7,
  });
  // A faint copy of the key that fits stands in the socket, at its true size.
  drawThing(inWall(batch.faded(0.4), element, -size / 2 - 0.04), { ...key, size });
  const [side, top] = [size / 2 + 0.1, size + 0.14];
  floor.repeat('dashes', vec(-side, top), vec(side, top), { tint: COLOUR.steel, height: 0.14 });
  for (const x of [-side, side]) floor.repeat('dashes', vec(x, top), vec(x, 0), { tint: COLOUR.steel, height: 0.14 });
  drawCradle(floor, width);
  drawBox(floor, vec(0, -0.04), width - 0.3, 0.22, tint);
  const label = inWall(batch, element, 0.58);
  drawPill(label, 1.75, 0.9, COLOUR.casing);
  drawThing(label, { ...key, position: vec(-0.34, 0), size: 0.74 });
  if (holds === 'wrong') label.draw('refusal', { at: vec(0.44, 0), size: 0.8 });
  else drawLamp(label, vec(0.44, 0), holds === 'right', 0.66);
};

export const socket: Presentation<'socket'> = {
  sounds: SOUNDS,
  draw,
  markAnchor: (element) => besideBadge(element, 1.35),
  wireObstacles: lineInFront,
  switchSounds: { on: SOUNDS.socketOn, off: SOUNDS.socketOff },
  soundOfChange: (_element, was, is) =>
    is.status.holds === 'wrong' && was.status.holds === 'nothing' ? SOUNDS.wrongKey : null,
};
