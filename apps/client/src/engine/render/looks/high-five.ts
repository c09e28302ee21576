import { addTimes, between, facingVector, type Scene } from '@throughline/sim';
import { COLOUR, familyOf } from '../art/palette.ts';
import { confetti, shockwave, sparks } from '../art/particles.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import { GESTURE_SECONDS, type ShownGesture, SLAP_CONTACT } from '../shown-gesture.ts';
import { SLAP_HEIGHT } from './robot-poses.ts';

/** The share of a slap's burst for which its flash lasts. */
const FLASH = 0.32;

/** The burst where two hands meet. With reduced motion it is one star that stays still. */
export function drawHighFives(
  batch: SpriteBatch,
  { bodies }: Scene,
  gestures: readonly ShownGesture[],
  reducedMotion: boolean,
): void {
  for (const { seat, partner, age } of gestures) {
    if (partner === null || partner < seat || age < SLAP_CONTACT) continue;
    const [a, b] = [seat, partner].map((one) => bodies.find(({ id }) => id === one));
    if (!a || !b) continue;
    const at = addTimes(between(a.position, b.position, 0.5), facingVector(a.down), -SLAP_HEIGHT * a.scale);
    const share = (age - SLAP_CONTACT) / (GESTURE_SECONDS.slap - SLAP_CONTACT);
    const flash = reducedMotion ? 0.5 : share / FLASH;
    if (flash < 1) batch.draw('sparkle', { at, size: 1.2 * a.size * (1 - flash), tint: 0xfff3c4 });
    if (reducedMotion) continue;
    const tints = [familyOf(seat).robot, familyOf(partner).robot, COLOUR.off, COLOUR.white];
    confetti(at, facingVector(a.down), 22, 2.6 * a.size, tints)(batch, share);
    if (flash >= 1) continue;
    batch.draw('glow', { at, size: 5 * a.size, tint: COLOUR.off, alpha: 0.5 * (1 - flash) });
    shockwave(at, 3.6 * a.size, COLOUR.white)(batch, flash);
    sparks(at, 12, 2.4 * a.size, COLOUR.off)(batch, flash);
  }
}
