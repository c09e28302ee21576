import { compose, heightOver, type OpenPortal, offsetAlong, type Transform, type Vec } from '@throughline/sim';
import { type HalfPlane, lineThrough } from './polygon.ts';

/** A rectangle of the atlas, in shares of its width and height from the top left. */
export interface AtlasRect {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
}

export interface Sprite {
  readonly frame: AtlasRect;
  /** Takes a square of side 1, centred on the origin, to the sprite's place in the level. */
  readonly place: Transform;
  /** As 0xRRGGBB. It multiplies the frame's own colours. */
  readonly tint: number;
  readonly alpha: number;
  /** Only what is inside all of these is drawn. */
  readonly cuts: readonly HalfPlane[];
}

/** The world as a plain draw list. Every node draws it again, in this order, with its children after `solid`. */
export interface Layers {
  /** What fills a wedge where the level ends: one texel, and its colour. */
  readonly rock: Pick<Sprite, 'frame' | 'tint'>;
  readonly solid: readonly Sprite[];
  /** Drawn over the real room's wedges, and under its air. */
  readonly overWedges: readonly Sprite[];
  readonly air: readonly Sprite[];
  readonly things: readonly Sprite[];
  /** Drawn in the real room only. */
  readonly labels: readonly Sprite[];
}

/** Cuts a body's sprites at each portal that it is partly in, and adds the rest of them at the other end. */
export function acrossPortals(
  sprites: readonly Sprite[],
  centre: Vec,
  radius: number,
  portals: readonly OpenPortal[],
): Sprite[] {
  const straddled = portals.filter((portal) => {
    const height = heightOver(portal, centre);
    return height > -radius / 2 && height < radius && Math.abs(offsetAlong(portal, centre)) < portal.halfWidth;
  });
  const cuts = straddled.map(({ at, normal }) => lineThrough(at, normal));
  return [
    ...sprites.map((sprite) => ({ ...sprite, cuts })),
    ...straddled.flatMap(({ link: { transform, exit } }) =>
      sprites.map((sprite) => ({
        ...sprite,
        place: compose(transform, sprite.place),
        cuts: [lineThrough(exit.at, exit.normal)],
      })),
    ),
  ];
}
