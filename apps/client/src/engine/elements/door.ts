import { addTimes, boxAround, DOOR_THICKNESS, doorTrack, leftOf, vec, ZERO } from '@throughline/sim';
import { defineSounds, noise, type Sound, sine, triangle } from '../audio/sound.ts';
import { drawText, fill, roundRect } from '../render/art/canvas.ts';
import { CASING, drawing, INK, outlined, STEEL, WHITE } from '../render/art/drawing.ts';
import { slab } from '../render/art/lights.ts';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { drawLamp, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const SPRITES = {
  /** One metre of door, lying along x. */
  door: {
    ...drawing(1, DOOR_THICKNESS, (ctx) => {
      fill(ctx, roundRect(0, 0, 9, 9), INK);
      fill(ctx, roundRect(0, 0, 9, DOOR_THICKNESS - 0.12), '#a9b6cd');
      for (const x of [-0.5, -0.25, 0, 0.25, 0.5]) fill(ctx, roundRect(x, 0, 0.05, 1), STEEL);
      fill(ctx, roundRect(0, 0, 9, 0.26), INK);
    }),
    bleeds: true,
  },
  housing: drawing(0.7, 1.2, (ctx) => outlined(ctx, roundRect(0, 0, 0.5, 1.05, 0.14), CASING)),
  /** The jaws that it shuts into, which open toward -x. */
  doorCatch: drawing(0.7, 1.1, (ctx) => outlined(ctx, new Path2D('M-.26 .48H.16V-.48H-.26V-.3H0V.3H-.26Z'), CASING)),
  hatchLabel: drawing(1.7, 0.5, (ctx) => {
    fill(ctx, roundRect(0, 0, 1.66, 0.5, 0.1), INK);
    drawText(ctx, 'HATCH', ZERO, 0.44, WHITE, 700);
  }),
};

const SOUNDS = defineSounds({
  // A door requests its sound in every tick that it moves, so the cooldown is longer than its travel.
  doorOpening: {
    cooldown: 0.35,
    layers: [noise(500, 1700, 0.25, 0.42, { attack: 0.12 }), triangle(98, 196, 0.13, 0.42, { attack: 0.08 })],
  },
  doorClosing: {
    cooldown: 0.35,
    layers: [noise(1500, 450, 0.25, 0.38, { attack: 0.12 }), triangle(196, 98, 0.13, 0.38, { attack: 0.08 })],
  },
  doorShut: { cooldown: 0.15, layers: [sine(110, 60, 0.3, 0.26), noise(520, 260, 0.5, 0.14)] },
});

/** Metres round the middle of a door's housing that it covers. */
const HOUSING_REACH = 0.55;

const draw: Draw<'door'> = (batch, element, { shut }, { powered }) => {
  const { housing, along } = doorTrack(element);
  const track = batch.moved(housing, angleOf(along));
  const tint = signalColour(powered);
  const [end, reach] = [vec(element.length, 0), shut * element.length];
  track.line(ZERO, end, DOOR_THICKNESS * 0.7, { tint: COLOUR.ink, alpha: 0.2 });
  track.repeat('dashes', ZERO, end, { alpha: 0.3, height: 0.14 });
  for (let edge = reach; edge > 0.01; edge--) {
    // The piece that is sliding into the housing is squeezed, which nobody sees in a quarter of a second.
    const width = Math.min(1, edge);
    track.draw(SPRITES.door, { at: vec(edge - width / 2, 0), width });
  }
  track.draw('block', { at: vec(reach / 2, 0), width: reach, height: 0.17, tint });
  // A level one would pass for a platform or a belt, until it opened underfoot.
  const labelAt = reach - element.length / 2;
  if (along.y === 0 && labelAt > SPRITES.hatchLabel.width / 2)
    batch.draw(SPRITES.hatchLabel, { at: addTimes(housing, along, labelAt), tint });
  track.draw(SPRITES.doorCatch, { at: end });
  track.draw(SPRITES.housing, { at: vec(-0.16, 0) });
  drawLamp(track.moved(vec(-0.16, 0), -angleOf(along)), ZERO, powered, 0.5);
};

function soundOfTravel(was: number, shut: number): Sound | null {
  if (shut === was) return null;
  return shut === 1 ? SOUNDS.doorShut : shut < was ? SOUNDS.doorOpening : SOUNDS.doorClosing;
}

export const door: Presentation<'door'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  shadows(element, { shut }) {
    const { housing, along } = doorTrack(element);
    return shut > 0 ? [slab(housing, addTimes(housing, along, shut * element.length), DOOR_THICKNESS)] : [];
  },
  wireAnchor: (element) => doorTrack(element).housing,
  wireObstacles(element) {
    // A wire across the doorway would look like a door that is still shut.
    const { housing, along } = doorTrack(element);
    return [-0.8, 0, 0.8].map((aside) => {
      const from = addTimes(housing, leftOf(along), aside);
      return { from, to: addTimes(from, along, element.length) };
    });
  },
  lampObstacles(element) {
    const { housing } = doorTrack(element);
    return [boxAround(housing, housing, HOUSING_REACH)];
  },
  // Only leaving or reaching an end of the track counts as a change.
  soundOfChange: (_element, { status: was }, { status: is }) =>
    Number.isInteger(was.shut) || Number.isInteger(is.shut) ? soundOfTravel(was.shut, is.shut) : null,
  soundOfMotion: (_element, was, is) => soundOfTravel(was.status.shut, is.status.shut),
  editor: { needsInput: true },
};
