import { invert, mapPoint, type Transform } from '@throughline/sim';
import { Clipper } from './clipper.ts';
import { multiply } from './colour.ts';
import { cornersOf, type HalfPlane, sidesOf } from './polygon.ts';
import type { Layers, Lighting, Sprite } from './sprite.ts';
import { ownOutline, type SpaceNode } from './tree.ts';
import { Triangles } from './triangles.ts';

/**
 * Where each part of a vertex starts, in four-byte words. `position` is x, y and w in the real room's metres, still to
 * be divided by w. `colour` is four bytes, multiplied by its alpha. `haze` and `feathers` are the node's, at that point.
 * `texel` is its place in the light map, and `shade` is copied from the node's `Atmosphere`.
 */
export const VERTEX = { position: 0, uv: 3, colour: 5, haze: 6, feathers: 7, texel: 11, shade: 13, words: 17 } as const;

const FEATHERS = VERTEX.texel - VERTEX.feathers;
const SHADE_WORDS = VERTEX.words - VERTEX.shade;

/** To the light map's corner, which is always dark. */
const UNLIT: Transform = { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0 };

const SQUARE = cornersOf({ left: -0.5, bottom: -0.5, right: 0.5, top: 0.5 });

/** What a node's colour and hour make of the draw list. */
export interface Atmosphere {
  /** Drawn within each sprite that is lit as `sky`. It must cover the plane. */
  readonly sky: readonly Sprite[];
  /** Four words for the shader, for each way of lighting. */
  readonly shades: Readonly<Record<Lighting, Uint32Array>>;
  /** How much of a sprite shows here, from 0 to 1. */
  presence(sprite: Sprite): number;
}

/** How each node of a tree is lit. */
export interface Illumination {
  atmosphereOf(node: SpaceNode): Atmosphere;
  /** From the level to the light map's texels, with no turn. A node that shows none of the level has none. */
  toMap(node: SpaceNode): Transform | undefined;
}

/** A node, with all that its sprites need. */
interface Space {
  readonly node: SpaceNode;
  /** Its outline, as the half-planes that clip its sprites. */
  readonly sides: readonly HalfPlane[];
  readonly atmosphere: Atmosphere;
  readonly toMap: Transform;
}

/** Clips the draw list to every node of a space tree, into one list of triangles. */
export class MeshWriter extends Triangles {
  private readonly clipper = new Clipper();
  /** Cached, because one tree is drawn for many frames. */
  private readonly sides = new WeakMap<SpaceNode, readonly HalfPlane[]>();

  constructor() {
    super(VERTEX.words);
  }

  write(root: SpaceNode, layers: Layers, illumination: Illumination): void {
    const writeLand = (node: SpaceNode): Space => {
      const space = this.spaceOf(node, illumination);
      this.writeSprites({ ...space, toMap: UNLIT }, layers.land, 'outdoors');
      return space;
    };
    const writeRoom = (space: Space): void => {
      this.writeSprites(space, layers.solid, 'ground');
      // All the land goes down first, so that where two wedges overlap, one's rock never hides the other's room.
      const { children } = space.node;
      children
        .filter(({ via }) => !via?.slab)
        .map(writeLand)
        .forEach(writeRoom);
      if (space.node === root) this.writeSprites(space, layers.overWedges, 'ground');
      this.writeSprites(space, layers.air, 'scenery');
      this.writeSprites(space, layers.platforms ?? [], 'legible');
      for (const child of children) if (child.via?.slab) writeRoom(writeLand(child));
      this.writeSprites(space, layers.things, 'legible');
      if (space.node === root) this.writeSprites(space, layers.labels, 'overlay');
    };
    this.clear();
    writeRoom(writeLand(root));
  }

  private spaceOf(node: SpaceNode, illumination: Illumination): Space {
    const sides = this.sides.get(node) ?? sidesOf(ownOutline(node));
    this.sides.set(node, sides);
    return { node, sides, atmosphere: illumination.atmosphereOf(node), toMap: illumination.toMap(node) ?? UNLIT };
  }

  private writeSprites(space: Space, sprites: readonly Sprite[], usual: Lighting): void {
    const [{ clipper }, { sides, atmosphere }] = [this, space];
    for (const sprite of sprites) {
      const { place } = sprite;
      if (!touches(sides, place) || place.a * place.d === place.b * place.c) continue;
      if (sprite.lighting === 'sky') {
        const pane = sidesOf(SQUARE.map((corner) => mapPoint(place, corner)));
        this.writeSprites({ ...space, sides: [...pane, ...sprite.cuts, ...sides] }, atmosphere.sky, 'sky');
        continue;
      }
      const alpha = sprite.alpha * atmosphere.presence(sprite);
      if (alpha <= 0) continue;
      clipper.takeSquare(place);
      for (const side of sides) if (clearance(side, place, -1) < 0) clipper.cut(side);
      for (const cut of sprite.cuts) clipper.cut(cut);
      if (clipper.length >= 6) this.writeCut(space, sprite, alpha, atmosphere.shades[sprite.lighting ?? usual]);
    }
  }

  /** Writes the clipper's polygon. The arithmetic is written out, so that no vertex allocates. */
  private writeCut({ node, toMap }: Space, sprite: Sprite, alpha: number, shade: Uint32Array): void {
    const { coordinates, length } = this.clipper;
    let start = this.addFan(length / 2);
    const { vertices, bytes, words } = this;
    const { transform, haze, feathers } = node;
    const { eye, divisor } = node.perspective;
    const { frame } = sprite;
    const toSquare = invert(sprite.place);
    const foot = multiply(sprite.tint, node.tint);
    const top = sprite.topTint === undefined ? foot : multiply(sprite.topTint, node.tint);
    for (let at = 0; at < length; at += 2, start += VERTEX.words) {
      const x = coordinates[at] as number;
      const y = coordinates[at + 1] as number;
      const flatX = transform.a * x + transform.c * y + transform.e;
      const flatY = transform.b * x + transform.d * y + transform.f;
      const w = divisor.x * flatX + divisor.y * flatY + divisor.offset;
      const up = 0.5 + toSquare.b * x + toSquare.d * y + toSquare.f;
      vertices[start + VERTEX.position] = flatX + eye.x * (w - 1);
      vertices[start + VERTEX.position + 1] = flatY + eye.y * (w - 1);
      vertices[start + VERTEX.position + 2] = w;
      vertices[start + VERTEX.uv] = frame.u + (0.5 + toSquare.a * x + toSquare.c * y + toSquare.e) * frame.width;
      vertices[start + VERTEX.uv + 1] = frame.v + (1 - up) * frame.height;
      const colour = start + VERTEX.colour;
      if (at > 0 && top === foot) words[colour] = words[colour - VERTEX.words] as number;
      else {
        for (let part = 0, shift = 16; part < 3; part++, shift -= 8) {
          const low = (foot >> shift) & 255;
          bytes[4 * colour + part] = (low + up * (((top >> shift) & 255) - low)) * alpha;
        }
        bytes[4 * colour + 3] = 255 * alpha;
      }
      vertices[start + VERTEX.haze] = haze.x * x + haze.y * y + haze.offset;
      for (let index = 0; index < FEATHERS; index++) {
        const feather = feathers[index];
        vertices[start + VERTEX.feathers + index] = feather ? feather.x * x + feather.y * y + feather.offset : 1;
      }
      vertices[start + VERTEX.texel] = toMap.a * x + toMap.e;
      vertices[start + VERTEX.texel + 1] = toMap.d * y + toMap.f;
      for (let index = 0; index < SHADE_WORDS; index++) words[start + VERTEX.shade + index] = shade[index] as number;
    }
  }
}

function touches(sides: readonly HalfPlane[], place: Transform): boolean {
  for (const side of sides) if (clearance(side, place, 1) <= 0) return false;
  return true;
}

/** A half-plane's greatest value over the corners of a transformed unit square, or with `sign` -1 its least. */
function clearance({ x, y, offset }: HalfPlane, { a, b, c, d, e, f }: Transform, sign: number): number {
  return x * e + y * f + offset + (sign * (Math.abs(x * a + y * b) + Math.abs(x * c + y * d))) / 2;
}
