import {
  add,
  addTimes,
  clamp,
  DOOR_THICKNESS,
  distance,
  doorTrack,
  isSolidAt,
  limitLength,
  outOfWall,
  PLATFORM_THICKNESS,
  platformCentre,
  sub,
  toVec,
  unit,
  vec,
  ZERO,
} from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf } from '../render/looks/pen.ts';
import { drawBox, drawLamp, inWall, type Look, onWall, signalColour } from './look.ts';

export const door: Look<'door'> = (pen, element, { shut }, { powered }) => {
  const { housing, along } = doorTrack(element);
  const track = pen.moved(housing, angleOf(along));
  const tint = signalColour(powered);
  track.line(vec(0, 0), vec(element.length, 0), DOOR_THICKNESS * 0.7, {
    tint: COLOUR.ink,
    alpha: 0.12,
  });
  for (let end = shut * element.length; end > 0.01; end--) {
    // The piece that is sliding into the housing is squeezed, which nobody sees in a quarter of a second.
    const width = Math.min(1, end);
    track.stamp('door', { at: vec(end - width / 2, 0), width });
    track.stamp('block', { at: vec(end - width / 2, 0), width: width / 2, height: 0.11, tint });
  }
  track.stamp('housing', { at: vec(-0.16, 0) });
  drawLamp(track.moved(vec(-0.16, 0), -angleOf(along)), ZERO, powered, 0.5);
};

export const platform: Look<'platform'> = (pen, element, { travelled, isOutbound }, { isRunning }) => {
  const [from, to, half] = [toVec(element.at), toVec(element.to), element.width / 2];
  pen.line(from, to, 0.2, { tint: COLOUR.slate, alpha: 0.55 });
  pen.band('dashes', from, to, { tint: COLOUR.ink, alpha: 0.6, shift: travelled });
  for (const at of [from, to]) {
    pen.stamp('block', { at, width: element.width, height: PLATFORM_THICKNESS, tint: COLOUR.slate, alpha: 0.22 });
    pen.stamp('pulley', { at });
  }
  const [deck, tint] = [pen.moved(platformCentre(element, travelled)), signalColour(isRunning)];
  deck.band('deck', vec(0.1 - half, 0), vec(half - 0.1, 0));
  for (const x of [0.15 - half, half - 0.15]) deck.stamp('deckEnd', { at: vec(x, 0), tint });
  if (!isRunning) {
    drawLamp(deck, vec(0, -0.08), false, 0.7);
    return;
  }
  const goesOut = element.moves === 'follow' || isOutbound;
  deck.stamp('dot', { at: vec(0, -0.08), size: 0.68, tint: COLOUR.ink });
  deck.stamp('arrowhead', { at: vec(0, -0.08), angle: angleOf(goesOut ? sub(to, from) : sub(from, to)), tint });
};

/** Ticks for a launcher's pad to sink back after it fires. */
const RECOIL_TICKS = 18;

/** A launcher's arc: seconds between its dots, the most that it has, and the metres from the pad to a robot's centre. */
const ARC = { pitch: 0.07, dots: 36, start: 0.6 };

export const launcher: Look<'launcher'> = (pen, element, { firedAt }, { level, scene, seconds, isRunning }) => {
  const [floor, { width }, { from, direction: up }] = [onWall(pen, element), element, outOfWall(element)];
  const [start, velocity] = [addTimes(from, up, ARC.start), limitLength(toVec(element.velocity), level.file.maxSpeed)];
  const tint = isRunning ? COLOUR.launcher : COLOUR.slate;
  for (let dot = 0; dot < ARC.dots; dot++) {
    const time = ARC.pitch * (dot + (isRunning ? (2 * seconds) % 1 : 0));
    const at = add(addTimes(start, velocity, time), vec(0, (-level.file.gravity * time * time) / 2));
    if (isSolidAt(level.grid, at)) break;
    if (distance(at, start) > 1)
      pen.stamp('dot', { at, size: isRunning ? 0.19 : 0.13, tint, alpha: 0.7 - (0.4 * dot) / ARC.dots });
  }
  for (const out of isRunning ? [0, 0.36, 0.72] : [0]) {
    pen.stamp('chevron', {
      at: addTimes(start, unit(velocity), out),
      angle: angleOf(velocity),
      tint,
      alpha: 1 - out / 1.5,
    });
  }
  const lift = 0.55 * clamp(1 - (scene.tick - (firedAt ?? -Infinity)) / RECOIL_TICKS, 0, 1) ** 2;
  drawBox(floor, vec(0, -0.28), width, 0.56, COLOUR.steel);
  for (const x of [-0.28 * width, 0.28 * width]) {
    floor.stamp('coil', { at: vec(x, lift / 2 - 0.24), width: Math.min(0.6, width / 3), height: 0.52 + lift });
  }
  drawBox(floor, vec(0, 0.05 + lift), width, 0.26, tint);
  drawLamp(inWall(pen, element, 0.45), ZERO, isRunning);
};
