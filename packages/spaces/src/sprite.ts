import {
  type Channel,
  compose,
  heightOver,
  type OpenPortal,
  offsetAlong,
  type Transform,
  type Vec,
} from '@throughline/sim';
import { type HalfPlane, lineThrough } from './polygon.ts';

/** A rectangle of the atlas, in shares of its width and height from the top left. */
export interface AtlasRect {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
}

/**
 * How a sprite is lit.
 * - `scenery` is the back wall and its props. It takes all the light and shadow, and shafts of light show over it.
 * - `ground` is lit by the hour, and by what falls on it. `outdoors` is lit by the hour alone.
 * - `legible` is lit, but reads in the darkest corner. `emissive` shines by itself, and `nightGlow` only after dark.
 * - `overlay` is no part of the world, so not even a filter changes it. `sky` shows the sky in place of its own picture.
 */
export type Lighting = 'scenery' | 'ground' | 'outdoors' | 'legible' | 'emissive' | 'nightGlow' | 'overlay' | 'sky';

/** What a space must have for a sprite to show in it: a channel, day or night. With `lacks`, what it must not have. */
export interface Condition {
  readonly has: Channel | 'day' | 'night';
  readonly lacks?: boolean;
}

export interface Sprite {
  readonly frame: AtlasRect;
  /** Takes a square of side 1, centred on the origin, to the sprite's place in the level. */
  readonly place: Transform;
  /** As 0xRRGGBB. It multiplies the frame's own colours. */
  readonly tint: number;
  /** With this, the tint changes evenly from `tint` at its foot to this at its top. */
  readonly topTint?: number | undefined;
  readonly alpha: number;
  /** Only what is inside all of these is drawn. */
  readonly cuts: readonly HalfPlane[];
  /** By default, that of its layer. */
  readonly lighting?: Lighting | undefined;
  /** By default it shows in every space. */
  readonly shownIf?: Condition | undefined;
}

/** The world as a plain draw list. Every node draws it again, in this order, with its children after `solid`. */
export interface Layers {
  /** The sky, the distance and the ground, which no light falls on. Together they are opaque, and fill a wedge. */
  readonly land: readonly Sprite[];
  readonly solid: readonly Sprite[];
  /** Drawn over the real room's wedges, and under its air. */
  readonly overWedges: readonly Sprite[];
  readonly air: readonly Sprite[];
  /** The platforms that can have a portal on them. Those portals' views are drawn over these, and under `things`. */
  readonly platforms?: readonly Sprite[];
  readonly things: readonly Sprite[];
  /** Drawn in the real room only. */
  readonly labels: readonly Sprite[];
}

/** Metres behind a portal on a platform at which a body is on the platform's other side. None is thinner than this. */
const BEHIND_PLATFORM = 0.1;

/**
 * Cuts a body's sprites at each portal that it is partly in, and adds the rest of them at the other end. `spritesBeyond`
 * gives those that go through a portal, if it changes how the body looks.
 */
export function acrossPortals(
  sprites: readonly Sprite[],
  centre: Vec,
  radius: number,
  portals: readonly OpenPortal[],
  spritesBeyond: (link: OpenPortal['link']) => readonly Sprite[] = () => sprites,
): Sprite[] {
  const straddled = portals.filter((portal) => {
    const height = heightOver(portal, centre);
    const isBehind = height <= (portal.slab ? -BEHIND_PLATFORM : -radius / 2);
    return !isBehind && height < radius && Math.abs(offsetAlong(portal, centre)) < portal.halfWidth;
  });
  const cuts = straddled.map(({ at, normal }) => lineThrough(at, normal));
  return [
    ...sprites.map((sprite) => ({ ...sprite, cuts })),
    ...straddled.flatMap(({ link }) =>
      spritesBeyond(link).map((sprite) => ({
        ...sprite,
        place: compose(link.transform, sprite.place),
        cuts: [lineThrough(link.exit.at, link.exit.normal)],
      })),
    ),
  ];
}
