import {
  add,
  isOpen,
  type Link,
  length,
  mapPoint,
  mapVector,
  partnerId,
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

/** Which side of the portals a body is on. */
type Side = Pick<SceneBody, 'crossings' | 'lastPortal'>;

/** Hides the jump when a prediction turns out wrong, by drawing each body where it was and easing it to where it is. */
export class Corrections {
  private readonly offsets = new Map<number, { readonly by: Vec; readonly at: number; readonly side: Side }>();

  /** Takes what was about to be drawn, and what is now. Returns the ids of the bodies that moved. */
  note(was: Scene, is: Scene, now: number): number[] {
    if (was.startTick !== is.startTick) {
      this.offsets.clear();
      return [];
    }
    const moved: number[] = [];
    for (const body of is.bodies) {
      const old = was.bodies.find(({ id }) => id === body.id);
      const link = old && linkBetween(old, body, is);
      const jump =
        old && link !== undefined
          ? sub(link ? mapPoint(link.transform, old.position) : old.position, body.position)
          : null;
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
    const link = offset && linkBetween(offset.side, body, scene);
    if (offset === undefined || link === undefined) return ZERO;
    return times(
      link ? mapVector(link.transform, offset.by) : offset.by,
      Math.exp(Math.min(0, offset.at - now) / FADE_MS),
    );
  }
}

/** What takes one side to the other: null if they are the same, and undefined if no single portal does. */
function linkBetween(from: Side, to: Side, { portals }: Scene): Link | null | undefined {
  const count = to.crossings - from.crossings;
  if (count === 0) return null;
  const id = count === 1 ? to.lastPortal : count === -1 ? partnerId(from.lastPortal ?? 0) : null;
  return portals.filter(isOpen).find((portal) => portal.id === id)?.link;
}
