import {
  addTimes,
  clamp,
  invert,
  length,
  mapVector,
  type SceneBody,
  type SceneRobot,
  times,
  unit,
  vec,
} from '@throughline/sim';
import { COLOUR, familyOf } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';
import type { RobotAnimation } from './robot-animator.ts';

/** Metres across at which the drawings are made. */
const DRAWN_SIZE = 1.2;

/** Metres of ground for each full cycle of the legs. */
const STRIDE = 2.1;

/** Seconds between blinks, and the length of one. */
const BLINK = { every: 4.3, duration: 0.12 };

export function drawRobot(
  batch: SpriteBatch,
  body: SceneBody,
  robot: SceneRobot,
  animation: RobotAnimation,
  isArmed: boolean,
): void {
  const scale = body.size / DRAWN_SIZE;
  const self = batch.moved(body.position, body.angle, body.mirrored ? -scale : scale, scale);
  const toSelf = invert(self.origin);
  const [aim, velocity] = [unit(mapVector(toSelf, animation.gaze)), mapVector(toSelf, body.velocity)];
  const tint = familyOf(robot.seat).robot;

  const phase = (animation.stride / STRIDE) * 2 * Math.PI;
  const pace = robot.grounded ? clamp(Math.abs(velocity.x) / 4, 0, 1) : 0;
  for (const side of [-1, 1]) {
    const swing = vec(
      side * (0.2 * (1 - pace) - 0.26 * pace * Math.cos(phase)),
      0.14 * pace * Math.max(0, side * Math.sin(phase)),
    );
    const dangle = vec(side * 0.24 - clamp(velocity.x * 0.015, -0.1, 0.1), 0.02);
    const foot = addTimes(vec(0, -0.51), robot.grounded ? swing : dangle, 1);
    self.line(vec(side * 0.14, -0.25), foot, 0.1, { tint: COLOUR.ink });
    self.draw('foot', { at: foot, angle: robot.grounded ? 0 : -side * 0.45 });
  }

  const bob = 0.025 * pace * Math.cos(2 * phase) + 0.008 * Math.sin(animation.seconds * 2.4 + robot.seat);
  const lean = clamp(-velocity.x * 0.02, -0.2, 0.2);
  const stretch = 1 + clamp(Math.abs(velocity.y) * 0.006, 0, 0.1) - 0.28 * animation.squash;
  const torso = self.moved(vec(0, 0.12 + bob - 0.16 * animation.squash), 0, 0.94 / Math.sqrt(stretch), 0.94 * stretch);
  const tip = vec(-0.1 - aim.x * 0.08 + lean * 0.9, 0.74);
  torso.line(vec(-aim.x * 0.06, 0.45), tip, 0.05, { tint: COLOUR.ink });
  for (let pip = 0; pip <= robot.seat; pip++) {
    torso.draw('capA', { at: addTimes(tip, vec(0.17, 0), pip - robot.seat / 2), size: 0.26, tint });
  }
  torso.draw('shell', { tint });
  torso.draw('shine');
  torso.draw('visor', { at: addTimes(vec(0, 0.04), aim, 0.17) });
  const isBlinking = (animation.seconds + robot.seat * 1.7) % BLINK.every < BLINK.duration;
  torso.draw('dot', {
    at: addTimes(vec(0, 0.04), aim, 0.25),
    width: 0.21,
    height: isBlinking ? 0.05 : 0.24,
    tint: 0xdcf8ff,
  });

  const gun = self.moved(addTimes(vec(0, -0.08), aim, 0.62 - 0.16 * animation.recoil), angleOf(aim), 0.9);
  if (isArmed) {
    gun.draw('gun');
    gun.draw('dot', { at: vec(-0.06, 0), width: 0.24, height: 0.13, tint: animation.gunColour });
  }
  if (robot.hold) gun.draw('glow', { at: vec(0.35, 0), size: 0.9, tint });
}

/** Speeds in m/s at scale 1: where streaks begin, just over a run, and where they are strongest. */
const STREAKS = { from: 10, full: 22 };

export function drawStreaks(batch: SpriteBatch, body: SceneBody, tint: number): void {
  const strength = clamp((length(body.velocity) - STREAKS.from) / (STREAKS.full - STREAKS.from), 0, 1);
  if (strength === 0) return;
  const wake = batch.moved(body.position, angleOf(times(body.velocity, -1)), body.size);
  for (const y of [-0.3, 0, 0.3]) {
    wake.stretch('streak', vec(0.1, y), vec(0.6 + strength * (1.6 - 2 * Math.abs(y)), y), {
      height: 0.16,
      tint,
      alpha: 0.7 * strength,
    });
  }
}
