// A robot's face and limbs for each mood and gesture. Lengths are in metres at full size, about its centre.

import { between, clamp, limitLength, times, type Vec, vec } from '@throughline/sim';
import { type ShownGesture, SLAP_CONTACT } from '../shown-gesture.ts';
import type { Mood } from './moods.ts';

export interface Hand {
  readonly at: Vec;
  /** Radians from upright, for an open hand. A fist has none. */
  readonly angle?: number;
  readonly size?: number;
}

export interface RobotPose {
  readonly eyes: `eye${'Open' | 'Wide' | 'Happy' | 'Shut' | 'Screwed' | 'Set' | 'Lidded' | 'Dazed'}`;
  readonly mouth: `mouth${'Smile' | 'Grin' | 'Round' | 'Wavy'}`;
  /** Radians by which its shell leans, and how far it hops off the ground. */
  readonly tilt?: number;
  readonly hop?: number;
  /** From 0 to 1: how far it crouches. */
  readonly crouch?: number;
  /** With two, it puts its gun away. */
  readonly hands?: readonly Hand[];
  /** What floats round its head. */
  readonly aura?: 'snore' | 'sweat' | 'quaver' | 'sparkle';
}

interface PoseContext {
  /** A sine wave of this many hertz. Reduced motion holds it at 0. */
  swing(hertz: number): number;
  /** 1 or -1: the side of the hand that has no gun. */
  readonly free: number;
  /** Where the other robot in a high five is. */
  readonly partner: Vec;
}

const SIDES = [-1, 1];

export const MOOD_POSES: Readonly<Record<Mood, (context: PoseContext) => RobotPose>> = {
  calm: () => ({ eyes: 'eyeOpen', mouth: 'mouthSmile' }),
  dozing: ({ swing, free }) => ({
    eyes: 'eyeShut',
    mouth: 'mouthRound',
    tilt: free * 0.14,
    crouch: 0.35 + 0.1 * swing(0.3),
    aura: 'snore',
  }),
  bracing: ({ swing, free }) => ({
    eyes: 'eyeSet',
    mouth: 'mouthRound',
    hands: [{ at: vec(free * 0.5, 0.6 + 0.03 * swing(9)) }],
  }),
  straining: ({ swing, free }) => ({
    eyes: 'eyeScrewed',
    mouth: 'mouthWavy',
    tilt: -free * 0.14 + 0.025 * swing(11),
    crouch: 0.4,
    aura: 'sweat',
  }),
  dazed: ({ swing }) => ({
    eyes: 'eyeDazed',
    mouth: 'mouthWavy',
    tilt: 0.2 * swing(1.8),
    crouch: 0.2,
    aura: 'sparkle',
  }),
  cheering: ({ swing }) => ({
    eyes: 'eyeHappy',
    mouth: 'mouthGrin',
    hop: 0.28 * Math.abs(swing(1.3)),
    hands: SIDES.map((side) => ({ at: vec(side * 0.72, 0.55 + 0.14 * Math.abs(swing(1.3))), angle: -side * 0.4 })),
  }),
};

/** Seconds that a hand takes to go up. */
const RAISING = 0.15;

/** The height at which two hands meet. */
export const SLAP_HEIGHT = 0.85;

/** How far a hand follows a partner who leaves in the middle of a high five. */
const LONGEST_ARM = 1.4;

const raised = (at: Vec, age: number): Vec => between(vec(0.8 * at.x, -0.2), at, clamp(age / RAISING, 0, 1));

export const GESTURE_POSES: Readonly<Record<ShownGesture['kind'], (context: PoseContext, age: number) => RobotPose>> = {
  wave: ({ swing, free }, age) => ({
    eyes: 'eyeHappy',
    mouth: 'mouthSmile',
    tilt: free * 0.1,
    hands: [
      { at: raised(vec(free * (0.8 + 0.14 * swing(3)), 0.55), age), angle: -free * (0.3 + 0.5 * swing(3)), size: 1.2 },
    ],
  }),
  shrug: (_, age) => ({
    eyes: 'eyeLidded',
    mouth: 'mouthWavy',
    tilt: 0.18,
    crouch: 0.3,
    hands: SIDES.map((side) => ({ at: raised(vec(side * 0.88, 0.16), age), angle: -side * 1.25 })),
  }),
  dance: ({ swing }) => ({
    eyes: 'eyeHappy',
    mouth: 'mouthRound',
    tilt: 0.28 * swing(1.25),
    hop: 0.14 * Math.abs(swing(1.25)),
    crouch: 0.4 * (1 - Math.abs(swing(1.25))),
    hands: SIDES.map((side) => ({ at: vec(side * 0.76, 0.25 + 0.42 * side * swing(1.25)) })),
    aura: 'quaver',
  }),
  highFive({ swing, free, partner }, age) {
    const side = Math.sign(partner.x) || -free;
    const hands = [
      { at: raised(vec(side * 0.72, 0.78 + 0.04 * swing(2)), age), angle: -side * 0.15, size: 1.55 },
      { at: vec(-side * 0.62, -0.2) },
    ];
    return { eyes: 'eyeWide', mouth: 'mouthGrin', tilt: side * 0.1, hands };
  },
  slap({ partner }, age) {
    const side = partner.x < 0 ? -1 : 1;
    const middle = limitLength(times(partner, 0.5), LONGEST_ARM);
    // The hand swings in, stays for an instant, and springs back.
    const reach = age < SLAP_CONTACT ? (age / SLAP_CONTACT) ** 3 : clamp(1.6 - 2.5 * (age - SLAP_CONTACT), 0, 1);
    const hop = 0.3 * Math.sin(Math.PI * clamp(age / (2.5 * SLAP_CONTACT), 0, 1));
    const at = between(vec(side * 0.5, 0.8), vec(middle.x - side * 0.12, middle.y + SLAP_HEIGHT - hop), reach);
    const hands = [{ at, angle: side * 0.1, size: 1.55 }, { at: vec(-side * 0.7, 0.1) }];
    return { eyes: 'eyeHappy', mouth: 'mouthGrin', tilt: -side * 0.25 * reach, hop, hands };
  },
};
