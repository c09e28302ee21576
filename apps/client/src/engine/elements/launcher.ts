import {
  add,
  addTimes,
  clamp,
  distance,
  isSolidAt,
  limitLength,
  outOfWall,
  toVec,
  unit,
  vec,
  ZERO,
} from '@throughline/sim';
import { cueFrom } from '../audio/cue.ts';
import { defineSounds, NOTE, noise, sine, triangle } from '../audio/sound.ts';
import { stroke } from '../render/art/canvas.ts';
import { drawing, INK, outlined, WHITE } from '../render/art/drawing.ts';
import { COLOUR } from '../render/art/palette.ts';
import { decoration, feedback, ripple, wash } from '../render/art/particles.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { lineInFront } from './shared/obstacles.ts';
import { drawBox, drawLamp, inWall, onWall } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const SPRITES = {
  coil: drawing(0.6, 0.6, (ctx) => {
    const wire = new Path2D('M-.2 -.25L.2 -.15L-.2 -.05L.2 .05L-.2 .15L.2 .25');
    stroke(ctx, wire, INK, 0.1);
    stroke(ctx, wire, '#dfe7f3', 0.055);
  }),
  chevron: drawing(0.6, 0.9, (ctx) => outlined(ctx, new Path2D('M.25 0L-.03 .38H-.25L.02 0L-.25 -.38H-.03Z'), WHITE)),
};

const SOUNDS = defineSounds({
  launch: {
    cooldown: 0.12,
    layers: [
      sine(130, 65, 0.3, 0.14),
      triangle(196, NOTE.a5, 0.2, 0.32),
      noise(600, 2800, 0.3, 0.35, { attack: 0.04 }),
    ],
  },
});

/** Ticks for a launcher's pad to sink back after it fires. */
const RECOIL_TICKS = 18;

/** A launcher's arc: seconds between its dots, the most that it has, and the metres from the pad to a robot's centre. */
const ARC = { pitch: 0.07, dots: 36, start: 0.6 };

const draw: Draw<'launcher'> = (batch, element, { firedAt }, { level, scene, seconds, isRunning }) => {
  const [floor, { width }, { from, direction: up }] = [onWall(batch, element), element, outOfWall(element)];
  const [start, velocity] = [addTimes(from, up, ARC.start), limitLength(toVec(element.velocity), level.file.maxSpeed)];
  const tint = isRunning ? COLOUR.launcher : COLOUR.slate;
  for (let dot = 0; dot < ARC.dots; dot++) {
    const time = ARC.pitch * (dot + (isRunning ? (2 * seconds) % 1 : 0));
    const at = add(addTimes(start, velocity, time), vec(0, (-level.file.gravity * time * time) / 2));
    if (isSolidAt(level.grid, at)) break;
    if (distance(at, start) > 1)
      batch.draw('dot', { at, size: isRunning ? 0.19 : 0.13, tint, alpha: 0.7 - (0.4 * dot) / ARC.dots });
  }
  for (const out of isRunning ? [0, 0.36, 0.72] : [0]) {
    batch.draw(SPRITES.chevron, {
      at: addTimes(start, unit(velocity), out),
      angle: angleOf(velocity),
      tint,
      alpha: 1 - out / 1.5,
    });
  }
  const lift = 0.55 * clamp(1 - (scene.tick - (firedAt ?? -Infinity)) / RECOIL_TICKS, 0, 1) ** 2;
  drawBox(floor, vec(0, -0.28), width, 0.56, COLOUR.steel);
  for (const x of [-0.28 * width, 0.28 * width]) {
    floor.draw(SPRITES.coil, { at: vec(x, lift / 2 - 0.24), width: Math.min(0.6, width / 3), height: 0.52 + lift });
  }
  drawBox(floor, vec(0, 0.05 + lift), width, 0.26, tint);
  drawLamp(inWall(batch, element, 0.45), ZERO, isRunning);
};

export const launcher: Presentation<'launcher'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  wireObstacles: lineInFront,
  cueOfEvent: (_event, body) => cueFrom(SOUNDS.launch, body),
  effectsOfEvent(element) {
    const { from: at, direction: normal } = outOfWall(element);
    return [
      feedback(0.3, ripple(at, 1.3 * element.width, COLOUR.launcher)),
      decoration(0.4, wash({ at, normal, halfWidth: element.width / 2 }, COLOUR.launcher)),
    ];
  },
};
