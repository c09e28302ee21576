// How a body shows its pace: by the shape of a ring round it, by a figure, and by after-images if it is slow.

import { addTimes, clamp, direction, length, limitLength, type SceneBody, times, vec, ZERO } from '@throughline/sim';
import type { Sprite } from '@throughline/spaces';
import { drawReadout, figureOf, widthOfReadout } from '../art/readout.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import { PACE_RING_RADIUS } from '../art/sprites/pace.ts';

const TINTS = { slow: 0xa8e4ff, quick: 0xffd98a };

/** Turns that a ring's moving part makes in a second of the body's own time. */
const TURNS_A_SECOND = 0.5;

/** Metres between a body's furthest corner and its ring, for a body 1 m across. */
const GAP = 0.14;

/** Metres: a smaller ring's shape could not be made out. */
const LEAST_RADIUS = 0.5;

/** The opacity of each after-image, the furthest first. They are this many of the body's own seconds apart, and at most this many of its sizes. */
const AFTER_IMAGES = { alphas: [0.1, 0.2], seconds: 0.06, sizes: 0.7 };

/** m/s of the body's own under which it leaves none. */
const LEAST_SPEED = 1;

/**
 * Adds the signs to `batch`, which holds the body's picture so far. `seconds` is the level's time, or null to keep them
 * still. A body at pace 1 gets none.
 */
export function drawPace(batch: SpriteBatch, body: SceneBody, seconds: number | null): void {
  const { pace, size, kind } = body;
  if (pace === 1) return;
  if (pace < 1 && seconds !== null) batch.sprites.unshift(...afterImagesOf(batch.sprites, body));

  // A plank's ring goes round its middle.
  const radius = Math.max(LEAST_RADIUS, size * (GAP + (kind === 'ball' || kind === 'robot' ? 0.6 : Math.SQRT1_2)));
  const upright = batch.lit('overlay').moved(body.position, ((body.down + 2) * Math.PI) / 4);
  const ring = upright.moved(ZERO, 0, radius / PACE_RING_RADIUS);
  const angle = -2 * Math.PI * TURNS_A_SECOND * pace * (seconds ?? 0);
  const tint = pace < 1 ? TINTS.slow : TINTS.quick;
  if (pace < 1) {
    ring.draw('slowRing', { tint });
    ring.draw('capA', { at: times(direction(Math.PI / 2 + angle), PACE_RING_RADIUS), size: 0.4, tint });
  } else {
    ring.draw('quickRing', { angle, tint });
  }

  // A robot's name is over it, and a body's colours are under it.
  const figure = [[...figureOf(pace), '×' as const]];
  const scale = 0.7 * clamp(size, 0.9, 2);
  const at = addTimes(vec(1.05 * radius, 0.7 * radius), vec(widthOfReadout(figure), 0), scale / 2);
  drawReadout(upright.moved(at, 0, scale), figure, tint);
}

function afterImagesOf(picture: readonly Sprite[], { velocity, pace, size }: SceneBody): Sprite[] {
  if (length(velocity) < LEAST_SPEED * pace) return [];
  const { alphas, seconds, sizes } = AFTER_IMAGES;
  const back = limitLength(times(velocity, -seconds / pace), sizes * size);
  return alphas.flatMap((share, index) => {
    const { x, y } = times(back, alphas.length - index);
    return picture.map(({ place, alpha, ...rest }) => ({
      ...rest,
      place: { ...place, e: place.e + x, f: place.f + y },
      alpha: alpha * share,
    }));
  });
}
