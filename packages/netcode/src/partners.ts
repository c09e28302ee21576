// A partner who stops or turns is predicted to run on, by metres on a slow link. So a distant partner is drawn in the
// confirmed past, where they really were, and only one who is close enough to touch is drawn in the predicted present.
// Aim can't be predicted at all, so a partner's is always drawn from the past, where it turns smoothly.

import {
  aimDirection,
  approach,
  between,
  clamp,
  distance,
  length,
  type Moment,
  type Scene,
  sceneAt,
  unit,
  type Vec,
} from '@throughline/sim';
import type { Prediction } from './prediction.ts';

/** Metres from the player's own robot within which a partner is drawn in the present, and past which in the past. */
const NEAR = { touching: 2.5, distant: 7 };

/** Ticks of delay gained or lost in a tick. A body never seems to go at under half speed, nor over one and a half. */
const MAX_WARP = 0.5;

/**
 * How fast the estimated age of the confirmed state falls, in ticks for each tick. It rises at once, so it tracks the
 * worst case.
 */
const RELAX = 0.01;

/**
 * An aim is drawn `margin` ticks before the confirmed state's usual age, so that there is a later one to turn toward.
 * Its delay changes by `warp` in a tick, or by MAX_WARP while it is over `far` ticks out.
 */
const AIM = { margin: 2, warp: 0.05, far: 4 };

/** An age of this many ticks is an outage, which says nothing about the link. For the ticks after it, the estimate falls fast. */
const OUTAGE = { age: 45, forgetTicks: 120 };

/** Ticks: half a second. Past that, a prediction is better than so old a state. */
const MAX_DELAY = 30;

/** Decides how far in the past each body is drawn. Times are in ticks of the client's clock. */
export class Partners {
  private readonly delays = new Map<number, number>();
  private age = 0;
  private aimDelay = 0;
  /** Ticks left in which to forget an outage. */
  private forgetting = 0;
  private time: number | null = null;

  advance({ confirmed, state, seat }: Prediction, time: number): void {
    const passed = clamp(time - (this.time ?? time), 0, MAX_DELAY);
    this.time = time;
    const age = time - confirmed.tick;
    this.forgetting = age > OUTAGE.age ? OUTAGE.forgetTicks : this.forgetting - passed;
    this.age = clamp(Math.max(age, this.age - (this.forgetting > 0 ? MAX_WARP : RELAX) * passed), 0, MAX_DELAY);
    const aimWarp = Math.abs(age + AIM.margin - this.aimDelay) > AIM.far ? MAX_WARP : AIM.warp;
    this.aimDelay = approach(this.aimDelay, age + AIM.margin, aimWarp * passed);

    const own = state.bodies.find(({ id }) => id === seat);
    const wanted = new Map<number, number>();
    for (const { seat: other, hold } of confirmed.robots) {
      const body = confirmed.bodies.find(({ id }) => id === other);
      if (other === seat || !own || !body) continue;
      const share = (distance(own.position, body.position) - NEAR.touching) / (NEAR.distant - NEAR.touching);
      for (const id of hold ? [other, hold.body] : [other]) wanted.set(id, this.age * clamp(share, 0, 1));
    }
    for (const id of new Set([...wanted.keys(), ...this.delays.keys()])) {
      const delay = approach(this.delays.get(id) ?? 0, wanted.get(id) ?? 0, MAX_WARP * passed);
      if (delay > 0) this.delays.set(id, delay);
      else this.delays.delete(id);
    }
  }

  /** Puts the delayed bodies and aims into both scenes of a moment, each as it was at its own time. */
  apply(moment: Moment, prediction: Prediction): Moment {
    const time = moment.after.tick - 1 + moment.share;
    const pasts = new Map([...this.delays].map(([id, delay]) => [id, sceneWhen(prediction, time - delay)]));
    const pastOf = (id: number): Scene | undefined =>
      pasts.get(id)?.startTick === moment.after.startTick ? pasts.get(id) : undefined;
    const delayed = (scene: Scene): Scene => ({
      ...scene,
      bodies: scene.bodies.map((body) => pastOf(body.id)?.bodies.find(({ id }) => id === body.id) ?? body),
      robots: scene.robots.map((robot) => {
        if (robot.seat === prediction.seat) return robot;
        const past = pastOf(robot.seat)?.robots.find(({ seat }) => seat === robot.seat) ?? robot;
        return {
          ...past,
          aim: aimWhen(prediction, robot.seat, Math.min(time - this.aimDelay, prediction.confirmed.tick)) ?? past.aim,
        };
      }),
    });
    return { ...moment, before: delayed(moment.before), after: delayed(moment.after) };
  }
}

/** Null for a seat that has given no input. */
function aimWhen(prediction: Prediction, seat: number, time: number): Vec | null {
  const tick = Math.floor(time);
  const [before, after] = [prediction.inputsAt(tick)[seat], prediction.inputsAt(Math.ceil(time))[seat]];
  if (!before || !after) return null;
  const aim = between(aimDirection(before.aim), aimDirection(after.aim), time - tick);
  return length(aim) > 0 ? unit(aim) : null;
}

function sceneWhen(prediction: Prediction, time: number): Scene {
  const [{ level }, tick] = [prediction, Math.floor(time)];
  return sceneAt({ level, before: prediction.sceneAt(tick), after: prediction.sceneAt(tick + 1), share: time - tick });
}
