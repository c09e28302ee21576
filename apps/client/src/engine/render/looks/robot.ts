import {
  addTimes,
  clamp,
  invert,
  mapPoint,
  mapVector,
  type SceneBody,
  type SceneRobot,
  times,
  unit,
  type Vec,
  vec,
  ZERO,
} from '@throughline/sim';
import { COLOUR, familyOf } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';
import type { RobotAnimation } from './robot-animator.ts';
import { GESTURE_POSES, type Hand, MOOD_POSES, type RobotPose } from './robot-poses.ts';

/** Metres across at which the drawings are made. */
const DRAWN_SIZE = 1.2;

/** Metres of ground for each full cycle of the legs. */
const STRIDE = 2.1;

/** Seconds between blinks, and the length of one. */
const BLINK = { every: 4.3, duration: 0.12 };

/** By seat. `top` is the height of the shell's top, and `face` that of the face's middle, in metres. */
const BUILDS = [
  { shell: 'shell0', crest: 'crest0', top: 0.5, face: 0.06 },
  { shell: 'shell1', crest: 'crest1', top: 0.46, face: 0.06 },
  { shell: 'shell2', crest: 'crest2', top: 0.52, face: -0.04 },
  { shell: 'shell3', crest: 'crest3', top: 0.47, face: 0.03 },
] as const;

const FACE_LIGHT = 0xdcfbff;

export function drawRobot(
  batch: SpriteBatch,
  body: SceneBody,
  robot: SceneRobot,
  animation: RobotAnimation,
  isArmed: boolean,
): void {
  const { seat, grounded } = robot;
  const scale = body.size / DRAWN_SIZE;
  const standing = batch.moved(body.position, body.angle, body.mirrored ? -scale : scale, scale);
  const toSelf = invert(standing.origin);
  const [aim, velocity] = [
    unit(mapVector(toSelf, animation.aim)),
    mapVector(toSelf, times(body.velocity, 1 / body.pace)),
  ];
  const { gesture, mood, partnerAt, isStill } = animation;
  const seconds = isStill ? 0 : animation.ownSeconds;
  const swing = (hertz: number): number => Math.sin(2 * Math.PI * hertz * seconds);
  const context = { swing, free: aim.x < 0 ? 1 : -1, partner: partnerAt ? mapPoint(toSelf, partnerAt) : ZERO };
  const pose = gesture ? GESTURE_POSES[gesture.kind](context, gesture.age) : MOOD_POSES[mood](context);
  const self = standing.moved(vec(0, grounded && !isStill ? (pose.hop ?? 0) : 0));
  const [tint, build] = [familyOf(seat).robot, BUILDS[seat] ?? BUILDS[0]];

  const phase = (animation.stride / STRIDE) * 2 * Math.PI;
  const gait = grounded ? clamp(Math.abs(velocity.x) / 4, 0, 1) : 0;
  for (const side of [-1, 1]) {
    const step = vec(
      side * (0.22 * (1 - gait) - 0.28 * gait * Math.cos(phase)),
      0.14 * gait * Math.max(0, side * Math.sin(phase)),
    );
    const dangle = vec(side * 0.26 - clamp(velocity.x * 0.015, -0.14, 0.14), mood === 'bracing' ? 0.06 : -0.02);
    const foot = addTimes(vec(0, -0.51), grounded ? step : dangle, 1);
    self.line(vec(side * 0.16, -0.25), foot, 0.11, { tint: COLOUR.ink });
    self.draw('foot', { at: foot, angle: grounded ? 0 : -side * 0.45 });
  }

  const hands = pose.hands ?? [{ at: vec(-0.6 * aim.x, -0.18 + 0.1 * gait * Math.sin(phase)) }];
  for (const { at } of hands) self.line(vec(0.3 * Math.sign(at.x), 0), at, 0.09, { tint: COLOUR.ink });
  // The gun goes behind the shell, so that it never hides the face.
  if (hands.length < 2 || robot.hold) {
    const gun = self.moved(
      addTimes(vec(0, 0.2 * Math.max(0, aim.y) - 0.08), aim, 0.8 - 0.16 * animation.recoil),
      angleOf(aim),
      0.95,
    );
    gun.draw(isArmed ? 'gun' : 'fist');
    const lamp = { at: vec(-0.06, 0), width: 0.24, height: 0.13, tint: animation.gunColour };
    if (isArmed) gun.lit('emissive').draw('dot', lamp);
    if (robot.hold) gun.lit('emissive').draw('glow', { at: vec(0.35, 0), size: 0.9, tint });
  }

  // A landing presses the shell flat, and it overshoots a little as it springs back.
  const spring = isStill ? 0 : animation.squash * Math.cos(4.2 * (1 - animation.squash));
  const squash = Math.max(-0.3, spring) + 0.4 * (pose.crouch ?? 0);
  const bob = 0.025 * gait * Math.cos(2 * phase) + 0.012 * Math.sin(seconds * 2.4 + seat);
  const lean = clamp(-velocity.x * 0.018, -0.22, 0.22);
  const stretch = 1 + clamp(Math.abs(velocity.y) * 0.006, 0, 0.12) - 0.36 * squash;
  const torso = self.moved(
    vec(0, 0.11 + bob - 0.26 * squash),
    lean + (pose.tilt ?? 0),
    1 / Math.sqrt(stretch),
    stretch,
  );
  torso.moved(vec(0, build.top), -2.2 * lean + 0.8 * spring + 0.06 * swing(0.45)).draw(build.crest, { tint });
  torso.draw(build.shell, { tint });
  const gaze = mood === 'dozing' ? vec(0, -0.5) : times(mapVector(toSelf, animation.gaze), scale);
  const isBlinking = (animation.ownSeconds + 1 + seat * 0.9) % BLINK.every < BLINK.duration;
  drawFace(torso.moved(vec(0.13 * gaze.x, build.face + 0.09 * gaze.y)), pose, gaze, isBlinking);

  for (const hand of pose.hands ?? (Math.abs(aim.x) > 0.6 ? hands : [])) drawHand(self, hand);
  if (pose.aura) drawAura(self.lit('emissive'), pose.aura, context.free, seconds);
}

function drawFace(face: SpriteBatch, { eyes, mouth }: RobotPose, gaze: Vec, isBlinking: boolean): void {
  face.draw('face');
  const lit = face.lit('emissive').moved(vec(0.075 * gaze.x, 0.045 * gaze.y));
  const eye = isBlinking && eyes === 'eyeOpen' ? 'eyeShut' : eyes;
  for (const side of [-1, 1]) lit.moved(vec(side * 0.145, 0.045), 0, side, 1).draw(eye, { tint: FACE_LIGHT });
  lit.draw(mouth, { at: vec(0, -0.135), tint: FACE_LIGHT });
}

function drawHand(self: SpriteBatch, { at, angle, size = 1 }: Hand): void {
  // The thumb is on the side of the body.
  self.moved(at, angle, at.x < 0 ? -size : size, size).draw(angle === undefined ? 'fist' : 'palm');
}

/** Three of a thing, which circle the head or drift away from it on the side `side`. */
function drawAura(self: SpriteBatch, aura: NonNullable<RobotPose['aura']>, side: number, seconds: number): void {
  for (const third of [0.1, 0.43, 0.76]) {
    if (aura === 'sparkle') {
      const turn = 2 * Math.PI * (third + 1.4 * seconds);
      const at = vec(0.62 * Math.cos(turn), 0.82 + 0.13 * Math.sin(turn));
      self.draw(aura, { at, size: 0.42 - 0.1 * Math.sin(turn), tint: COLOUR.off });
      continue;
    }
    const age = (third + seconds * (aura === 'snore' ? 0.3 : 0.9)) % 1;
    const rise = aura === 'sweat' ? 1.3 * age * (0.8 - age) : 0.75 * age;
    self.moved(vec(side * (0.55 + 0.55 * age), 0.55 + rise), 0, Math.sqrt(Math.sin(Math.PI * age))).draw(aura);
  }
}
