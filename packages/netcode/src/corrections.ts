import { add, length, type Scene, type State, sub, times, type Vec, ZERO } from '@throughline/sim';

/** Milliseconds in which an offset falls to 1/e. It is all but gone after 100, before the eye can follow it. */
const FADE_MS = 40;

/** Metres. Sliding further than this would look like flying through walls, so the body just appears. */
const MAX_OFFSET = 4;

/** Metres: less than a pixel. */
const NEGLIGIBLE = 1e-3;

/** Hides the jump when a prediction turns out wrong, by drawing each body where it was and easing it to where it is. */
export class Corrections {
  /** By body. An offset holds only until the body next crosses a portal. */
  private readonly offsets = new Map<number, { readonly by: Vec; readonly at: number; readonly crossings: number }>();

  /** Takes what was predicted for one tick, and what is now. */
  note(was: State, is: State, now: number): void {
    for (const { id, position, crossings } of is.bodies) {
      const old = was.bodies.find((body) => body.id === id);
      const isComparable = old?.crossings === crossings && was.startTick === is.startTick;
      const by = isComparable ? add(this.offsetOf(id, crossings, now), sub(old.position, position)) : ZERO;
      if (length(by) > NEGLIGIBLE && length(by) < MAX_OFFSET) this.offsets.set(id, { by, at: now, crossings });
      else this.offsets.delete(id);
    }
  }

  soften(scene: Scene, now: number): Scene {
    const bodies = scene.bodies.map((body) => ({
      ...body,
      position: add(body.position, this.offsetOf(body.id, body.crossings, now)),
    }));
    return { ...scene, bodies };
  }

  private offsetOf(id: number, crossings: number, now: number): Vec {
    const offset = this.offsets.get(id);
    return offset?.crossings === crossings ? times(offset.by, Math.exp(Math.min(0, offset.at - now) / FADE_MS)) : ZERO;
  }
}
