import { boundsOf, compose, IDENTITY, type Level, type OpenPortal, overlaps, type Vec } from '@throughline/sim';
import { cornersOf, type Layers, type RoomPiece, roomPieces, type Sprite, sidesOf } from '@throughline/spaces';
import type { Decal } from '../art/decal.ts';
import { COLOUR } from '../art/palette.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { boxOf } from '../atlas/dressing.ts';
import { ROOM_MARGIN } from '../atlas/room.ts';
import { facingOf } from '../atlas/walls.ts';
import { steps } from '../themes/shared/random.ts';
import { distanceOutside, viewsFromWindows } from './distance.ts';
import { Land } from './land.ts';
import { weatherIn } from './weather.ts';

/** The painted room, cut into the sprites that go under and over its portals' wedges. */
export class RoomSprites {
  /** The room by itself, with no land round it and nothing in its windows. */
  readonly layers: Pick<Layers, 'land' | 'solid' | 'air'>;
  /** The clock of the weather, or null for none. */
  weatherSeconds: number | null = null;
  private readonly backWall: readonly Sprite[];
  private readonly inFront: readonly Sprite[];
  private readonly land: Land;
  /** By face. */
  private readonly facings: readonly Sprite[][];

  constructor(
    private readonly level: Level,
    private readonly atlas: Atlas,
  ) {
    const spriteOf = ({ box, cuts }: RoomPiece): Sprite => {
      const [a, d] = [box.right - box.left, box.top - box.bottom];
      const place = { a, b: 0, c: 0, d, e: box.left + a / 2, f: box.bottom + d / 2 };
      return { frame: atlas.roomRect(box), place, tint: COLOUR.white, alpha: 1, cuts };
    };
    const spriteOfDecal = ({ drawing, place, within, lighting }: Decal): Sprite => ({
      frame: atlas.rectOf(drawing),
      place: compose(place, { ...IDENTITY, a: drawing.width, d: drawing.height }),
      tint: COLOUR.white,
      alpha: 1,
      cuts: within ? sidesOf(within) : [],
      lighting,
    });
    const { solid, air } = roomPieces(level.grid, ROOM_MARGIN);
    const overAir = (decal: Decal): Sprite[] => {
      const [sprite, bounds] = [spriteOfDecal(decal), boxOf(decal)];
      return air
        .filter(({ box }) => overlaps(box, bounds))
        .map(({ box, cuts }) => ({ ...sprite, cuts: [...sprite.cuts, ...sidesOf(cornersOf(box)), ...cuts] }));
    };
    const { loose } = atlas;
    this.land = new Land(level, atlas);
    this.backWall = [...air.map(spriteOf), ...loose.wall.flatMap(overAir)];
    this.inFront = [...loose.air.flatMap(overAir), ...loose.edges.map(spriteOfDecal)];
    this.layers = {
      land: [],
      solid: [...solid.map(spriteOf), ...loose.solid.map(spriteOfDecal)],
      air: [...this.backWall, ...this.inFront],
    };
    const faces = level.faces.all;
    const { width, height } = level.grid;
    const box = { left: -ROOM_MARGIN, bottom: -ROOM_MARGIN, right: width + ROOM_MARGIN, top: height + ROOM_MARGIN };
    const near = decalsNear(loose.solid);
    this.facings = faces.map((face) => {
      const facing = facingOf(faces, face, 0, face.length);
      const cuts = sidesOf(facing);
      if (atlas.isBaked) return [spriteOf({ box, cuts })];
      return near(facing)
        .map(spriteOfDecal)
        .map((sprite) => ({ ...sprite, cuts: [...sprite.cuts, ...cuts] }));
    });
  }

  /** The room in its landscape, as a camera with this outline sees it. */
  seenIn(outline: readonly Vec[]): Pick<Layers, 'land' | 'air'> {
    const { level, atlas, weatherSeconds } = this;
    const view = boundsOf(outline);
    const land = this.land.seenIn(view);
    const distance = (piece: RoomPiece): Sprite[] => distanceOutside(atlas, piece, view, weatherSeconds ?? 0);
    return {
      land: [...distance({ box: land.open, cuts: [] }), ...land.sprites],
      air: [
        ...this.backWall,
        ...viewsFromWindows(atlas, view),
        ...atlas.room.outdoors.flatMap(distance),
        ...this.inFront,
        ...(weatherSeconds === null ? [] : weatherIn(level, atlas, this.land, view, weatherSeconds)),
      ],
    };
  }

  /** The walls' facings, to draw again over the wedges so that a player can still tell which walls take portals. */
  facingsClearOf(portals: readonly OpenPortal[]): Sprite[] {
    if (portals.length === 0) return [];
    const pierced = new Set(portals.map(({ seating }) => seating.face));
    return this.level.faces.all
      .filter(({ id, before, after }) => ![id, before, after].some((face) => pierced.has(face)))
      .flatMap(({ id }) => this.facings[id] ?? []);
  }
}

/** Metres on a side of a square of the index below: more than the longest strip of a wall. */
const CELL = 8;

/** Finds the decals that overlap the box round an outline, in their order, without a search of the whole level. */
function decalsNear(decals: readonly Decal[]): (outline: readonly Vec[]) => Decal[] {
  const cells = new Map<string, number[]>();
  for (const [index, { place }] of decals.entries()) {
    const key = `${Math.round(place.e / CELL)} ${Math.round(place.f / CELL)}`;
    cells.set(key, [...(cells.get(key) ?? []), index]);
  }
  return (outline) => {
    const box = boundsOf(outline);
    const across = (from: number, to: number): number[] => steps(Math.floor(from / CELL), Math.ceil(to / CELL));
    return across(box.left, box.right)
      .flatMap((x) => across(box.bottom, box.top).flatMap((y) => cells.get(`${x} ${y}`) ?? []))
      .sort((a, b) => a - b)
      .map((index) => decals[index] as Decal)
      .filter((decal) => overlaps(boxOf(decal), box));
  };
}
