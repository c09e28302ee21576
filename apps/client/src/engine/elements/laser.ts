import { addTimes, direction, isSeeThrough, outOfWall, sub, type Tile, times } from '@throughline/sim';
import { defineSounds, rattle, sine, triangle } from '../audio/layers.ts';
import { blend, fill, slab, stroke } from '../render/art/brush.ts';
import { band, CASING, drawing, INK, outlined, repeated, WHITE } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { crumble } from '../render/art/particles.ts';
import { angleOf } from '../render/art/pen.ts';
import { distinct, drawEmitter, idlePath } from './shared/emitter.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  laserGun: drawing(1, 0.8, (brush) => {
    outlined(brush, new Path2D('M0 .2L.4 .11V-.11L0 -.2Z'), '#c9d4e5');
    outlined(brush, slab(-0.16, 0, 0.54, 0.66, 0.12), CASING);
  }),
  beam: band(0.25, 0.5, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.5),
      blend(brush.createLinearGradient(0, -0.25, 0, 0.25), ...[0, 0.4, 0].map((alpha) => css(COLOUR.beam, alpha))),
    );
    fill(brush, slab(0, 0, 9, 0.12), css(COLOUR.beam));
    fill(brush, slab(0, 0, 9, 0.035), WHITE);
  }),
  burningBeam: band(4, 0.7, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.7),
      blend(brush.createLinearGradient(0, -0.35, 0, 0.35), ...[0, 0.5, 0].map((alpha) => css(COLOUR.burn, alpha))),
    );
    fill(brush, repeated('M0 .07L.06 .26L.26 .07H.41V-.07L.27 -.26L.2 -.07H0Z', 0.4), css(COLOUR.burn));
    stroke(brush, repeated('M0 -.04L.1 .05L.3 -.05L.4 -.04', 0.4), '#fff1a8', 0.06);
  }),
  /** Where a burning beam would go. */
  thorns: band(4, 0.4, (brush) => fill(brush, repeated('M0 -.04h.2l-.17 .2ZM.2 .04h.2l-.17 -.2Z', 0.8), WHITE)),
  danger: drawing(1, 1, (brush) => {
    outlined(brush, new Path2D('M0 .43L.45 -.36H-.45Z'), '#ffe14d');
    stroke(brush, new Path2D('M0 .16V-.08M0 -.23v.001'), INK, 0.1);
  }),
  spark: drawing(0.8, 0.8, (brush) =>
    fill(brush, new Path2D('M0 .38Q.05 .05 .38 0Q.05 -.05 0 -.38Q-.05 -.05 -.38 0Q-.05 .05 0 .38'), WHITE),
  ),
};

const SOUNDS = defineSounds({
  // Two tones a few hertz apart beat, which makes a hum.
  laserOn: {
    rest: 0.3,
    layers: [
      triangle(400, 1760, 0.14, 0.14),
      ...[880, 891].map((hertz) => sine(hertz, hertz, 0.08, 0.4, { delay: 0.08 })),
    ],
  },
  laserOff: { rest: 0.3, layers: [triangle(1760, 260, 0.15, 0.28), sine(891, 250, 0.1, 0.28)] },
  burn: { rest: 0.15, layers: [triangle(1500, 110, 0.28, 0.25), ...rattle([4200, 2600, 5200, 3100], 0.3, 0.055)] },
});

const stopsBeam = (tile: Tile): boolean => !isSeeThrough(tile);

/** Sparks that fly back from where a beam ends. */
const SPARKS = 5;

const draw: Draw<'laser'> = (pen, element, { legs, endsOn }, { level, seconds }) => {
  const [tint, last] = [element.burns ? COLOUR.burn : COLOUR.beam, legs.at(-1)];
  if (last === undefined) {
    const { from, to } = idlePath(level, element, stopsBeam);
    pen.band(element.burns ? SPRITES.thorns : 'dashes', from, to, { tint, alpha: 0.45 });
  }
  for (const { from, to } of distinct(legs)) {
    if (element.burns) pen.band(SPRITES.burningBeam, from, to, { shift: 3 * seconds });
    else pen.span(SPRITES.beam, from, to, {});
  }
  if (last && endsOn !== 'nothing') {
    const end = pen.moved(last.to, angleOf(sub(last.from, last.to)));
    end.stamp('glow', { size: 1.5, tint });
    for (let spark = 0; spark < SPARKS; spark++) {
      const [age, way] = [
        (2.3 * seconds + 0.3 + 0.618 * spark) % 1,
        direction(0.55 * (spark - (SPARKS - 1) / 2) + 0.2),
      ];
      end.line(times(way, 0.2 + 0.6 * age), times(way, 0.42 + 0.5 * age), 0.06, { tint, alpha: 1 - age * age });
    }
    end.stamp(SPRITES.spark, { angle: 2 * seconds, size: 0.7 });
  }
  drawEmitter(pen, element, SPRITES.laserGun, last !== undefined);
  const { from, direction: out } = outOfWall(element);
  if (element.burns) pen.stamp(SPRITES.danger, { at: addTimes(from, out, -0.85), size: 0.8 });
};

export const laser: Presentation<'laser'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  depth: 1,
  wireObstacles: (element, level) => [idlePath(level, element, stopsBeam)],
  soundOfChange: powerSounds(SOUNDS.laserOn, SOUNDS.laserOff),
  loss: { sound: SOUNDS.burn, tint: COLOUR.burn, animation: crumble },
};
