import type { Gesture } from '@throughline/netcode';
import { between, distance, isSolidAt, type Level, type Moment, type SceneBody } from '@throughline/sim';
import { cueFrom, type PlacedCue } from '../../engine/audio/cue.ts';
import { GESTURE_SECONDS, type ShownGesture, SLAP_CONTACT } from '../../engine/render/shown-gesture.ts';

/** The distance between two robots, in their mean size, within which their hands reach each other. */
const REACH = 2.2;

/** Points between two robots that are checked for a wall. */
const CHECKS = [0.25, 0.5, 0.75];

/** Seconds after which a sound that no frame has played is dropped, as happens in a hidden tab. */
const STALE = 0.5;

interface Begun extends Omit<ShownGesture, 'age'> {
  readonly at: number;
  isHeard: boolean;
}

/** The gestures that robots are making. They are only ever drawn, so the game's state knows nothing of them. */
export class Gestures {
  /** As of the last update. */
  shown: readonly ShownGesture[] = [];
  private readonly bySeat = new Map<number, Begun>();

  /** Times are in milliseconds. */
  begin(seat: number, kind: Gesture['kind'], now: number): void {
    this.bySeat.set(seat, { seat, kind, partner: null, at: now, isHeard: false });
  }

  /** Call it on each frame. Two robots that offer a high five within reach take it up. Returns the sounds that are due. */
  update({ level, after }: Pick<Moment, 'level' | 'after'>, now: number): PlacedCue[] {
    const ageOf = ({ at }: Begun): number => Math.max(0, now - at) / 1000;
    const bodyOf = (seat: number): SceneBody | undefined => after.bodies.find(({ id }) => id === seat);
    for (const [seat, begun] of this.bySeat) if (ageOf(begun) >= GESTURE_SECONDS[begun.kind]) this.bySeat.delete(seat);

    const isOffering = ({ id }: SceneBody): boolean => this.bySeat.get(id)?.kind === 'highFive';
    for (const body of after.bodies) {
      const other =
        isOffering(body) && after.bodies.find((one) => one !== body && isOffering(one) && canReach(level, body, one));
      if (!other) continue;
      // One slap makes one sound.
      this.bySeat.set(body.id, { seat: body.id, kind: 'slap', partner: other.id, at: now, isHeard: false });
      this.bySeat.set(other.id, { seat: other.id, kind: 'slap', partner: body.id, at: now, isHeard: true });
    }

    const all = [...this.bySeat.values()];
    this.shown = all.map((begun) => ({
      seat: begun.seat,
      kind: begun.kind,
      partner: begun.partner,
      age: ageOf(begun),
    }));
    return all.flatMap((begun) => {
      const late = ageOf(begun) - (begun.kind === 'slap' ? SLAP_CONTACT : 0);
      if (begun.isHeard || late < 0) return [];
      begun.isHeard = true;
      return late < STALE ? cueFrom(begun.kind, bodyOf(begun.seat)) : [];
    });
  }
}

const canReach = ({ grid }: Level, a: SceneBody, b: SceneBody): boolean =>
  distance(a.position, b.position) <= (REACH * (a.size + b.size)) / 2 &&
  !CHECKS.some((share) => isSolidAt(grid, between(a.position, b.position, share)));
