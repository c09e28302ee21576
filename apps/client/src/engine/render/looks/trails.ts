// What shows that a body is fast: a ribbon along its path, and lines that rush past it.

import { clamp, length, type Scene, type SceneBody, times, type Vec, vec } from '@throughline/sim';
import { COLOUR, familyOf } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';

/** m/s: where speed begins to show, just over a run, and where it shows most. */
const SPEED = { from: 10, full: 22 };

/** Seconds for which a ribbon lingers, and the most pieces of ribbon that there are in all. */
const RIBBON = { seconds: 0.32, pieces: 160 };

const strengthOf = ({ velocity }: SceneBody): number =>
  clamp((length(velocity) - SPEED.from) / (SPEED.full - SPEED.from), 0, 1);

const tintOf = ({ kind, id }: SceneBody): number => (kind === 'robot' ? familyOf(id).robot : COLOUR.cube);

/** Each line's distance from the body's path in its sizes, and its place in the cycle. */
const LINES = [
  [-0.62, 0],
  [-0.3, 0.55],
  [0.34, 0.25],
  [0.66, 0.75],
] as const;

export function drawSpeedLines(batch: SpriteBatch, body: SceneBody, seconds: number): void {
  const strength = strengthOf(body);
  if (strength === 0) return;
  const wake = batch.lit('emissive').moved(body.position, angleOf(times(body.velocity, -1)), body.size);
  for (const [y, offset] of LINES) {
    const age = (offset + 5 * seconds) % 1;
    const x = 1.2 * age - 0.2;
    wake.stretch('streak', vec(x, y), vec(x + 0.4 + 0.8 * strength, y), {
      height: 0.08,
      alpha: strength * Math.sin(Math.PI * age),
    });
  }
}

/** The ribbons behind fast bodies. One breaks at a portal, and goes on from the other end. Times are in seconds. */
export class Trails {
  private pieces: { readonly from: Vec; readonly body: SceneBody; readonly at: number }[] = [];

  /** `was` has the bodies of the last frame, by id. */
  extend(was: ReadonlyMap<number, SceneBody>, { bodies }: Scene, now: number): void {
    for (const body of bodies) {
      const old = was.get(body.id);
      if (old?.crossings !== body.crossings || strengthOf(old) === 0 || strengthOf(body) === 0) continue;
      if (old.position.x !== body.position.x || old.position.y !== body.position.y)
        this.pieces.push({ from: old.position, body, at: now });
    }
  }

  draw(batch: SpriteBatch, now: number): void {
    this.pieces = this.pieces.filter(({ at }) => at <= now && now - at < RIBBON.seconds).slice(-RIBBON.pieces);
    for (const { from, body, at } of this.pieces) {
      const left = 1 - (now - at) / RIBBON.seconds;
      const look = {
        tint: tintOf(body),
        alpha: Math.sqrt(left) * strengthOf(body),
        height: body.size * (0.25 + 0.85 * left),
      };
      batch.stretch('ribbon', from, body.position, look);
      batch.stretch('ribbon', from, body.position, { height: 0.35 * look.height, alpha: look.alpha });
    }
  }
}
