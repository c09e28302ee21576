import { type Portal, partnerId } from '@throughline/sim';

/** Seconds that a portal takes to look open. It works from the first tick. */
const OPENING_SECONDS = 0.3;

/** The share that is open in the first frame. A wedge of no width would have nothing to draw. */
const AT_ONCE = 0.05;

interface Appearance {
  readonly key: string;
  readonly since: number;
}

/** Remembers when each portal appeared, and when its view last changed, so that both can ease in. */
export class Openings {
  private rims = new Map<number, Appearance>();
  private views = new Map<number, Appearance>();
  private places = '';
  private now = 0;
  /** True until the first update. */
  isNew = true;

  /** With `isInstant`, what is new is open at once. */
  update(portals: readonly Portal[], now: number, isInstant: boolean): void {
    const keep = (seen: Map<number, Appearance>, keyOf: (portal: Portal) => unknown): Map<number, Appearance> =>
      new Map(
        portals.map((portal) => {
          const [old, key] = [seen.get(portal.id), JSON.stringify(keyOf(portal))];
          return [portal.id, old?.key === key ? old : { key, since: isInstant ? -Infinity : now }];
        }),
      );
    // A portal is known by its place on its face, which stays the same while a platform carries it.
    const seats = new Map(portals.map(({ id, seating: { face, from } }) => [id, [face, from]]));
    this.rims = keep(this.rims, ({ id }) => seats.get(id));
    this.views = keep(this.views, ({ id, link }) => [seats.get(id), link && seats.get(partnerId(id))]);
    this.places = portals.map(({ at }) => `${at.x} ${at.y}`).join();
    this.now = now;
    this.isNew = false;
  }

  readonly rim = (portal: Portal): number => this.ease(this.rims.get(portal.id));
  readonly view = (portal: Portal): number => this.ease(this.views.get(portal.id));

  /** Changes whenever the space tree would. */
  get signature(): string {
    return (
      [...this.views].map(([id, appearance]) => `${id} ${appearance.key} ${this.ease(appearance)}`).join() + this.places
    );
  }

  private ease(appearance: Appearance | undefined): number {
    const left = Math.max(0, 1 - (this.now - (appearance?.since ?? 0)) / OPENING_SECONDS);
    return 1 - (1 - AT_ONCE) * left ** 3;
  }
}
