import {
  DOOR_THICKNESS,
  doorTrack,
  type Element,
  type ElementStatus,
  type ElementType,
  PLATE_HEIGHT,
  type Scene,
  toRadians,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import { COLOUR, familyOf } from '../art/palette.ts';
import { hinge, rod, spring } from './joints.ts';
import { angleOf, type Pen } from './pen.ts';

interface Setting {
  readonly scene: Scene;
  readonly seconds: number;
  /** Whether any of the element's inputs is on. */
  readonly powered: boolean;
  /** Where its two ends are, if it is a joint. */
  readonly ends: readonly Vec[];
}

export type Look<Type extends ElementType = ElementType> = (
  pen: Pen,
  element: Element<Type>,
  status: ElementStatus<Type>,
  setting: Setting,
) => void;

export const signalColour = (isOn: boolean): number => (isOn ? COLOUR.on : COLOUR.off);

const plate: Look<'plate'> = (pen, { at, facing, width, needs }, { pressed }) => {
  const floor = pen.moved(toVec(at), toRadians(facing - 90));
  const [tint, height] = [signalColour(pressed), pressed ? PLATE_HEIGHT / 2 : PLATE_HEIGHT];
  floor.stamp('glow', { at: vec(0, 0.2), width: width * 1.4, height: 1.3, tint, alpha: pressed ? 0.6 : 0.3 });
  floor.stamp('block', { at: vec(0, -0.22), width, height: 0.44, tint: COLOUR.steel });
  floor.stamp('block', { at: vec(0, height / 2 - 0.03), width: width - 0.1, height: height + 0.18, tint: COLOUR.ink });
  floor.stamp('block', { at: vec(0, height / 2 - 0.03), width: width - 0.22, height: height + 0.06, tint });
  floor.stamp(needs === 'robot' ? 'needsRobot' : 'needsWeight', { at: vec(0, -0.58), tint });
};

const door: Look<'door'> = (pen, element, { shut }, { powered }) => {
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
  track.stamp('capA', { at: vec(-0.16, 0), size: 0.5, tint });
};

const exit: Look<'exit'> = (pen, { at }, { arrived }, { scene, seconds }) => {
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

/** Null for a type that is drawn some other way: as a body, as portals, or painted into the room. */
export const LOOKS: { readonly [Type in ElementType]: Look<Type> | null } = {
  plate,
  door,
  exit,
  spring,
  rod,
  hinge,
  acid: null,
  all: null,
  any: null,
  not: null,
  latch: null,
  delay: null,
  bridge: null,
  button: null,
  checkpoint: null,
  dispenser: null,
  fizzler: null,
  frame: null,
  laser: null,
  launcher: null,
  platform: null,
  receiver: null,
  socket: null,
  speedGate: null,
  wind: null,
  ball: null,
  key: null,
  mirror: null,
  cube: null,
  plank: null,
  pair: null,
  sign: null,
  spawn: null,
};
