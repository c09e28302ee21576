import {
  addTimes,
  type BeamSegment,
  between,
  type Colour,
  channelsOf,
  colourOf,
  direction,
  distance,
  WHITE as EVERY_COLOUR,
  isSeeThrough,
  outOfWall,
  sub,
  type Tile,
  times,
} from '@throughline/sim';
import { defineSounds, rattle, sine, triangle } from '../audio/sound.ts';
import { fill, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { drawEmblemTag, emblemsOf } from '../render/art/colour-tag.ts';
import { CASING, drawing, INK, outlined, pattern, repeated, WHITE, white } from '../render/art/drawing.ts';
import { tintOfColour } from '../render/art/emblems.ts';
import { stripsAlong } from '../render/art/lights.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { crumble } from '../render/art/particles.ts';
import { angleOf, type SpriteBatch } from '../render/art/sprite-batch.ts';
import { distinct, drawEmitter, drawIdleLine, idlePath } from './shared/emitter.ts';
import { behind } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  laserGun: drawing(1, 0.8, (ctx) => {
    outlined(ctx, new Path2D('M0 .2L.4 .11V-.11L0 -.2Z'), '#c9d4e5');
    outlined(ctx, roundRect(-0.16, 0, 0.54, 0.66, 0.12), CASING);
  }),
  beam: pattern(0.25, 0.5, (ctx) => {
    fill(
      ctx,
      roundRect(0, 0, 9, 0.5),
      withStops(ctx.createLinearGradient(0, -0.25, 0, 0.25), ...[0, 0.4, 0].map((alpha) => white(alpha))),
    );
    // The dark edge keeps a white beam clear of a pale wall.
    fill(ctx, roundRect(0, 0, 9, 0.17), css(COLOUR.ink, 0.55));
    fill(ctx, roundRect(0, 0, 9, 0.11), WHITE);
  }),
  burningBeam: pattern(4, 0.7, (ctx) => {
    fill(
      ctx,
      roundRect(0, 0, 9, 0.7),
      withStops(ctx.createLinearGradient(0, -0.35, 0, 0.35), ...[0, 0.5, 0].map((alpha) => css(COLOUR.burn, alpha))),
    );
    fill(ctx, repeated('M0 .07L.06 .26L.26 .07H.41V-.07L.27 -.26L.2 -.07H0Z', 0.4), css(COLOUR.burn));
    stroke(ctx, repeated('M0 -.04L.1 .05L.3 -.05L.4 -.04', 0.4), '#fff1a8', 0.06);
  }),
  /** Where a burning beam would go. */
  thorns: pattern(4, 0.4, (ctx) => fill(ctx, repeated('M0 -.04h.2l-.17 .2ZM.2 .04h.2l-.17 -.2Z', 0.8), WHITE)),
  danger: drawing(1, 1, (ctx) => {
    outlined(ctx, new Path2D('M0 .43L.45 -.36H-.45Z'), '#ffe14d');
    stroke(ctx, new Path2D('M0 .16V-.08M0 -.23v.001'), INK, 0.1);
  }),
  spark: drawing(0.8, 0.8, (ctx) =>
    fill(ctx, new Path2D('M0 .38Q.05 .05 .38 0Q.05 -.05 0 -.38Q-.05 -.05 -.38 0Q-.05 .05 0 .38'), WHITE),
  ),
};

const SOUNDS = defineSounds({
  // Two tones a few hertz apart beat, which makes a hum.
  laserOn: {
    cooldown: 0.3,
    layers: [
      triangle(400, 1760, 0.14, 0.14),
      ...[880, 891].map((hertz) => sine(hertz, hertz, 0.08, 0.4, { delay: 0.08 })),
    ],
  },
  laserOff: { cooldown: 0.3, layers: [triangle(1760, 260, 0.15, 0.28), sine(891, 250, 0.1, 0.28)] },
  burn: { cooldown: 0.15, layers: [triangle(1500, 110, 0.28, 0.25), ...rattle([4200, 2600, 5200, 3100], 0.3, 0.055)] },
});

const stopsBeam = (tile: Tile): boolean => !isSeeThrough(tile);

/** Sparks that fly back from where a beam ends. */
const SPARKS = 5;

const tintOfBeam = (colour: Colour): number => tintOfColour(colour, 80);

/** Metres between the emblems that ride a beam, the most groups of them on one segment, and their speed in m/s. */
const RIDERS = { pitch: 2.6, most: 12, speed: 1.2 };

/** A beam that lacks a colour carries the emblems of those that it has. */
function drawRiders(batch: SpriteBatch, { from, to }: BeamSegment, colour: Colour, seconds: number): void {
  const length = distance(from, to);
  const pitch = Math.max(RIDERS.pitch, length / RIDERS.most);
  for (let along = (0.9 + RIDERS.speed * seconds) % pitch; along < length; along += pitch) {
    for (const [place, channel] of channelsOf(colour).entries()) {
      const far = along - 0.45 * place;
      const size = Math.min(0.52, 2 * far, 2 * (length - far));
      if (size > 0) batch.draw(channel, { at: between(from, to, far / length), size });
    }
  }
}

const draw: Draw<'laser'> = (batch, element, { legs, endsOn }, { level, seconds }) => {
  const [own, last, light] = [colourOf(element.colour), legs.at(-1), batch.lit('emissive')];
  const tint = element.burns ? COLOUR.burn : tintOfBeam(last?.colour ?? own);
  if (last === undefined) {
    const { from, to } = idlePath(level, element, stopsBeam);
    if (element.burns) light.repeat(SPRITES.thorns, from, to, { tint, alpha: 0.75 });
    else drawIdleLine(batch, from, to, tint);
  }
  for (const leg of distinct(legs)) {
    const { from, to, colour } = leg;
    if (element.burns) light.repeat(SPRITES.burningBeam, from, to, { shift: 3 * seconds });
    if (!element.burns || colour !== EVERY_COLOUR) light.stretch(SPRITES.beam, from, to, { tint: tintOfBeam(colour) });
    if (colour !== EVERY_COLOUR) drawRiders(light, leg, colour, seconds);
  }
  if (last && endsOn !== 'nothing') {
    const end = light.moved(last.to, angleOf(sub(last.from, last.to)));
    end.draw('glow', { size: 1.5, tint });
    for (let spark = 0; spark < SPARKS; spark++) {
      const [age, way] = [
        (2.3 * seconds + 0.3 + 0.618 * spark) % 1,
        direction(0.55 * (spark - (SPARKS - 1) / 2) + 0.2),
      ];
      end.line(times(way, 0.2 + 0.6 * age), times(way, 0.42 + 0.5 * age), 0.06, { tint, alpha: 1 - age * age });
    }
    end.draw(SPRITES.spark, { angle: 2 * seconds, size: 0.7 });
  }
  drawEmitter(batch, element, SPRITES.laserGun, last !== undefined);
  const { from, direction: out } = outOfWall(element);
  if (element.burns) batch.draw(SPRITES.danger, { at: addTimes(from, out, -0.85), size: 0.8 });
  if (own !== EVERY_COLOUR) drawEmblemTag(behind(light, element, element.burns ? 1.3 : 0.45), emblemsOf(own));
};

export const laser: Presentation<'laser'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  lights: ({ burns }, { legs }) =>
    distinct(legs).flatMap((leg) => stripsAlong([leg], burns ? COLOUR.burn : tintOfBeam(leg.colour), 0.5)),
  depth: 1,
  wireObstacles: (element, level) => [idlePath(level, element, stopsBeam)],
  soundOfChange: powerSounds(SOUNDS.laserOn, SOUNDS.laserOff),
  loss: { sound: SOUNDS.burn, tint: COLOUR.burn, animation: crumble },
};
