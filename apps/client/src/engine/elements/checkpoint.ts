import { addTimes, toVec, vec } from '@throughline/sim';
import { cueAt } from '../audio/cue.ts';
import { arpeggio, defineSounds, NOTE, noise } from '../audio/sound.ts';
import { disc, roundRect, stroke } from '../render/art/canvas.ts';
import { CASING, drawing, outlined, STEEL, WHITE } from '../render/art/drawing.ts';
import { COLOUR, familyOf } from '../render/art/palette.ts';
import { burst, decoration, feedback, ripple } from '../render/art/particles.ts';
import { digitsOf, write } from '../render/art/readout.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const PENNANT = 'M-.45 .26H.45L.26 0L.45 -.26H-.45Z';

const SPRITES = {
  flagpole: drawing(0.9, 2.6, (ctx) => {
    outlined(ctx, roundRect(0, 0, 0.12, 2.3), '#c9d4e5');
    outlined(ctx, disc(0, 1.14, 0.11), WHITE);
    outlined(ctx, new Path2D('M-.4 -1.27L-.26 -1.07H.26L.4 -1.27Z'), CASING);
  }),
  pennant: drawing(1, 0.6, (ctx) => outlined(ctx, new Path2D(PENNANT), WHITE)),
  /** The pennant of a checkpoint that nobody has reached, with an arrow that means "back here". */
  unclaimed: drawing(1, 0.6, (ctx) => {
    outlined(ctx, new Path2D(PENNANT), WHITE);
    stroke(ctx, new Path2D('M-.16 -.13H.02a.1 .1 0 0 1 0 .2H-.26m.1 .09l-.1 -.09l.1 -.09'), STEEL, 0.06);
  }),
};

const SOUNDS = defineSounds({
  checkpoint: {
    cooldown: 0.3,
    layers: [
      ...arpeggio([NOTE.b4, NOTE.d5, NOTE.fSharp5], 0.13, 0.5, 0.09),
      noise(1200, 2400, 0.1, 0.25, { attack: 0.08 }),
    ],
  },
});

/** Draws a numbered pennant for each robot that would respawn here. */
const draw: Draw<'checkpoint'> = (batch, { at }, _status, { scene, index, seconds }) => {
  const pole = batch.moved(toVec(at));
  const seats = scene.robots.filter((robot) => robot.checkpoint === index).map(({ seat }) => seat);
  if (seats.length === 0) pole.draw(SPRITES.unclaimed, { at: vec(0.5, 1.35) });
  for (const [place, seat] of seats.entries()) {
    const flag = pole.moved(vec(0, 1.4 - 0.54 * place), 0.05 * Math.sin(3 * seconds + seat));
    flag.draw(SPRITES.pennant, { at: vec(0.5, 0), tint: familyOf(seat).robot });
    write(flag.moved(vec(0.42, 0), 0, 1.1), digitsOf(String(seat + 1)), COLOUR.ink);
  }
  pole.draw(SPRITES.flagpole, { at: vec(0, 0.7) });
};

export const checkpoint: Presentation<'checkpoint'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  cueOfEvent: (_event, body) => cueAt(SOUNDS.checkpoint, body?.position),
  effectsOfEvent({ at }, event) {
    const [flag, { robot, portals }] = [addTimes(toVec(at), vec(0.4, 1.3), 1), familyOf(event.body)];
    return [feedback(0.4, ripple(flag, 2.2, robot)), decoration(0.7, burst(flag, 16, 1.6, portals))];
  },
};
