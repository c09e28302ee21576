import { DISPENSE_TICKS, type Element, toVec, vec, ZERO } from '@throughline/sim';
import { COLOUR, familyOf } from '../render/art/palette.ts';
import { digitsOf, write } from '../render/looks/readout.ts';
import { drawThing } from '../render/looks/things.ts';
import { drawGauge, type Look, signalColour } from './look.ts';

export const exit: Look<'exit'> = (pen, { at }, { arrived }, { scene, seconds }) => {
  const doorway = pen.moved(toVec(at));
  doorway.stamp('exit');
  const alpha = scene.solvedTick === null ? 0.3 + 0.08 * Math.sin(seconds * 2) : 0.8;
  doorway.stamp('glow', { at: vec(0, -0.5), width: 4, height: 2.4, tint: 0x9dffd2, alpha });
  // One lamp for each robot, lit once it is here.
  for (const [index, { seat }] of scene.robots.entries()) {
    const lamp = vec((index - (scene.robots.length - 1) / 2) * 0.5, 0.36);
    doorway.stamp('capA', { at: lamp, size: 0.5, tint: arrived.includes(seat) ? familyOf(seat).robot : COLOUR.steel });
  }
};

/** It flies a numbered pennant for each robot that would come back to it. */
export const checkpoint: Look<'checkpoint'> = (pen, { at }, _status, { scene, index, seconds }) => {
  const pole = pen.moved(toVec(at));
  const seats = scene.robots.filter((robot) => robot.checkpoint === index).map(({ seat }) => seat);
  if (seats.length === 0) pole.stamp('unclaimed', { at: vec(0.5, 1.35) });
  for (const [place, seat] of seats.entries()) {
    const flag = pole.moved(vec(0, 1.4 - 0.54 * place), 0.05 * Math.sin(3 * seconds + seat));
    flag.stamp('pennant', { at: vec(0.5, 0), tint: familyOf(seat).robot });
    write(flag.moved(vec(0.42, 0), 0, 1.1), digitsOf(String(seat + 1)), COLOUR.ink);
  }
  pole.stamp('flagpole', { at: vec(0, 0.7) });
};

/** Metres across the largest thing that fits a dispenser at the size at which it is drawn. */
const BORE = 1.1;

export const dispenser: Look<'dispenser'> = (pen, { at, item: id }, { waited }, { level }) => {
  const item = level.file.elements.find((element) => element.id === id) as Element<
    'cube' | 'ball' | 'key' | 'mirror' | 'plank'
  >;
  const [size, aspect] = item.type === 'plank' ? [item.thickness, item.length / item.thickness] : [item.size, 1];
  const thing = {
    kind: item.type,
    position: ZERO,
    angle: 0,
    aspect,
    mirrored: item.type === 'key' && item.hand === 'left',
  };
  const [tube, progress] = [pen.moved(toVec(at), 0, Math.max(1, size / BORE)), waited / DISPENSE_TICKS];
  tube.stamp('dispenser', { at: vec(0, 0.35) });
  drawThing(tube, { ...thing, position: vec(-0.42, 0.95), size: 0.44 / aspect });
  drawGauge(tube, vec(0.24, 0.95), 0.8, waited === 0 ? 1 : progress, signalColour(waited === 0));
  if (waited > 0) drawThing(pen.faded(0.7 * progress), { ...thing, position: toVec(at), size: size * progress });
};
