import {
  add,
  type CrossingRecord,
  length,
  linksBetween,
  mapPoint,
  mapVector,
  type Scene,
  type SceneBody,
  sub,
  times,
  type Vec,
  ZERO,
} from '@throughline/sim';

/** Milliseconds in which an offset falls to 1/e. It is all but gone after 100, before the eye can follow it. */
const FADE_MS = 40;

/** Metres. Sliding further than this would look like flying through walls, so the body just appears. */
const MAX_OFFSET = 4;

/** Metres: less than a pixel. */
const NEGLIGIBLE = 1e-3;

/** Hides the jump when a prediction turns out wrong, by drawing each body where it was and easing it to where it is. */
export class Corrections {
  private readonly offsets = new Map<
    number,
    { readonly by: Vec; readonly at: number; readonly side: CrossingRecord }
  >();

  /** Compares the scene before a correction with the scene after it. Returns the ids of the bodies that moved. */
  note(was: Scene, is: Scene, now: number): number[] {
    if (was.startTick !== is.startTick) {
      this.offsets.clear();
      return [];
    }
    const moved: number[] = [];
    for (const body of is.bodies) {
      const old = was.bodies.find(({ id }) => id === body.id);
      const links = old && linksBetween(old, body, is.portals);
      const jump =
        links &&
        sub(
          links.reduce((at, { transform }) => mapPoint(transform, at), old.position),
          body.position,
        );
      if (old === undefined || (jump && length(jump) < NEGLIGIBLE)) continue;
      moved.push(body.id);
      const by = jump && add(this.offsetOf(body, is, now), jump);
      if (by && length(by) < MAX_OFFSET) this.offsets.set(body.id, { by, at: now, side: body });
      else this.offsets.delete(body.id);
    }
    return moved;
  }

  soften(scene: Scene, now: number): Scene {
    return {
      ...scene,
      bodies: scene.bodies.map((body) => ({ ...body, position: add(body.position, this.offsetOf(body, scene, now)) })),
    };
  }

  /** An offset turns and scales with its body when that goes through a portal. */
  private offsetOf(body: SceneBody, scene: Scene, now: number): Vec {
    const offset = this.offsets.get(body.id);
    const links = offset && linksBetween(offset.side, body, scene.portals);
    if (!links) return ZERO;
    const by = links.reduce((way, { transform }) => mapVector(transform, way), offset.by);
    return times(by, Math.exp(Math.min(0, offset.at - now) / FADE_MS));
  }
}
