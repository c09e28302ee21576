import { toVec, vec } from '@throughline/sim';
import { arpeggio, chime, defineSounds, NOTE, noise, rattle, triangle } from '../audio/sound.ts';
import { fill, roundRect } from '../render/art/canvas.ts';
import { CASING, drawing, INK, outlined } from '../render/art/drawing.ts';
import { COLOUR } from '../render/art/palette.ts';
import { figureOf, write } from '../render/art/readout.ts';
import { linesAcross } from './shared/obstacles.ts';
import { drawGauge, drawLamp, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

/** Metres. */
const SIZE = { width: 2, height: 1.3 };

const SPRITES = {
  scoreboard: drawing(SIZE.width + 0.2, SIZE.height + 0.2, (ctx) => {
    outlined(ctx, roundRect(0, 0, SIZE.width, SIZE.height, 0.24), CASING);
    fill(ctx, roundRect(0, 0, SIZE.width - 0.24, SIZE.height - 0.24, 0.14), INK);
  }),
};

const SOUNDS = defineSounds({
  counted: { cooldown: 0.08, layers: [noise(3200, 2400, 0.16, 0.03), ...chime(NOTE.e5, 0.18, 0.2, 0.02)] },
  countReached: { cooldown: 0.3, layers: arpeggio([NOTE.e5, NOTE.a5, NOTE.d6], 0.14, 0.32, 0.07) },
  countReset: {
    cooldown: 0.3,
    layers: [...rattle([2400, 1900, 1500, 1100], 0.2, 0.04), triangle(NOTE.a4, NOTE.d4, 0.16, 0.24)],
  },
});

const draw: Draw<'counter'> = (batch, { at, target }, { on, count }) => {
  const [board, tint] = [batch.moved(toVec(at)), signalColour(on)];
  if (on) board.draw('glow', { size: 3.4, tint, alpha: 0.5 });
  board.draw(SPRITES.scoreboard);
  const figures = board.moved(vec(0, 0.13), 0, target < 10 ? 1.7 : 1.25);
  write(figures, [...figureOf(count), '/', ...figureOf(target)], on ? tint : COLOUR.white);
  drawGauge(board, vec(0, -0.36), SIZE.width - 0.5, count / target, tint);
  if (on) drawLamp(board, vec(SIZE.width / 2 - 0.08, SIZE.height / 2 - 0.08), true);
};

export const counter: Presentation<'counter'> = {
  isHidden: () => true,
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  wireObstacles: ({ at }) => linesAcross(toVec(at), SIZE.width, SIZE.height),
  soundOfChange(_element, { status: was }, { status: is }) {
    if (is.count === was.count) return null;
    return is.count < was.count ? SOUNDS.countReset : is.on ? SOUNDS.countReached : SOUNDS.counted;
  },
  editor: { size: () => SIZE, hangsOnBackWall: true },
};
