import { boundsOf, compose, IDENTITY, type Level, mapPoint, type OpenPortal, overlaps } from '@throughline/sim';
import { cornersOf, type Layers, type RoomPiece, roomPieces, type Sprite, sidesOf } from '@throughline/spaces';
import type { Decal } from '../art/decal.ts';
import { DRAWINGS } from '../art/drawings.ts';
import { COLOUR } from '../art/palette.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { ROOM_MARGIN } from '../atlas/room.ts';
import { facingOf, stripsOf } from '../atlas/walls.ts';

const SQUARE = cornersOf({ left: -0.5, bottom: -0.5, right: 0.5, top: 0.5 });

/** The painted room, cut into the sprites that go under and over its portals' wedges. */
export class RoomSprites {
  readonly layers: Pick<Layers, 'rock' | 'solid' | 'air'>;
  /** By face. */
  private readonly facings: readonly Sprite[][];

  constructor(
    private readonly level: Level,
    atlas: Atlas,
  ) {
    const spriteOf = ({ box, cuts }: RoomPiece): Sprite => {
      const [a, d] = [box.right - box.left, box.top - box.bottom];
      const place = { a, b: 0, c: 0, d, e: box.left + a / 2, f: box.bottom + d / 2 };
      return { frame: atlas.roomRect(box), place, tint: COLOUR.white, alpha: 1, cuts };
    };
    const { solid, air } = roomPieces(level.grid, ROOM_MARGIN);
    const rock = { frame: atlas.rectOf(DRAWINGS.block), tint: COLOUR.rock };
    const { unbaked } = atlas;
    const spriteOfDecal = ({ drawing, place, within }: Decal): Sprite => ({
      frame: atlas.rectOf(drawing),
      place: compose(place, { ...IDENTITY, a: drawing.width, d: drawing.height }),
      tint: COLOUR.white,
      alpha: 1,
      cuts: within ? sidesOf(within) : [],
    });
    const overAir = (unbaked?.air ?? []).flatMap((decal) => cutToPieces(spriteOfDecal(decal), air));
    this.layers = {
      rock,
      solid: [...solid.map(spriteOf), ...(unbaked?.solid ?? []).map(spriteOfDecal)],
      air: [...air.map(spriteOf), ...overAir, ...(unbaked?.edges ?? []).map(spriteOfDecal)],
    };
    const faces = level.faces.all;
    const box = {
      left: -ROOM_MARGIN,
      bottom: -ROOM_MARGIN,
      right: level.grid.width + ROOM_MARGIN,
      top: level.grid.height + ROOM_MARGIN,
    };
    this.facings = faces.map((face) =>
      unbaked
        ? stripsOf(faces, face).map(spriteOfDecal)
        : [spriteOf({ box, cuts: sidesOf(facingOf(faces, face, 0, face.length)) })],
    );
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

function cutToPieces(sprite: Sprite, pieces: readonly RoomPiece[]): Sprite[] {
  const bounds = boundsOf(SQUARE.map((corner) => mapPoint(sprite.place, corner)));
  return pieces
    .filter(({ box }) => overlaps(box, bounds))
    .map(({ box, cuts }) => ({ ...sprite, cuts: [...sidesOf(cornersOf(box)), ...cuts] }));
}
