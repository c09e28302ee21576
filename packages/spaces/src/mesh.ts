import { invert, type Transform } from '@throughline/sim';
import { Clipper } from './clipper.ts';
import { multiply } from './colour.ts';
import { type HalfPlane, sidesOf } from './polygon.ts';
import type { AtlasRect, Layers, Sprite } from './sprite.ts';
import { ownOutline, type SpaceNode } from './tree.ts';

/**
 * Where each part of a vertex starts, in four-byte words. `position` is x, y and w in the real room's metres, still to
 * be divided by w. `colour` is four bytes, multiplied by its alpha. `haze` and `feathers` are the node's, at that point.
 */
export const VERTEX = { position: 0, uv: 3, colour: 5, haze: 6, feathers: 7, words: 11 } as const;

const FEATHERS = VERTEX.words - VERTEX.feathers;

/** Enough for a chamber with a few portals. The buffers double when they run out. */
const FIRST_VERTICES = 4096;

/** Maps every point to the middle of an atlas rectangle. */
const TO_MIDDLE: Transform = { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0 };

/** A node's outline, as the half-planes that clip its sprites. */
interface Bounds {
  readonly sides: readonly HalfPlane[];
  /** Whether the next copy of a loop takes over where it ends. */
  readonly isCutShort: boolean;
}

/** Clips the draw list to every node of a space tree, into one list of triangles. */
export class MeshWriter {
  vertices = new Float32Array(FIRST_VERTICES * VERTEX.words);
  /** A fan has fewer triangles than corners, so three indices for each vertex are always enough. */
  indices = new Uint32Array(FIRST_VERTICES * 3);
  vertexCount = 0;
  indexCount = 0;
  private bytes = new Uint8ClampedArray(this.vertices.buffer);
  private readonly clipper = new Clipper();
  /** Cached, because one tree is drawn for many frames. */
  private readonly bounds = new WeakMap<SpaceNode, Bounds>();

  /** With `isOpaque` the real room's rock is drawn too, to hide whatever is already on the screen. */
  write(root: SpaceNode, layers: Layers, isOpaque = false): void {
    this.vertexCount = 0;
    this.indexCount = 0;
    if (isOpaque) this.writeRock(root, layers);
    this.writeNode(root, layers);
  }

  private writeNode(node: SpaceNode, layers: Layers): void {
    const { sides, isCutShort } = this.boundsOf(node);
    const draw = (sprites: readonly Sprite[]): void => this.writeSprites(node, sides, sprites);
    const isReal = node.via === null;
    draw(layers.solid);
    // All the rock goes down first, so that where two wedges overlap, one's rock never hides the other's room. The next
    // copy of a loop needs none, since this one ends where it begins.
    for (const child of node.children)
      if (!(isCutShort && child.via?.id === node.via?.id)) this.writeRock(child, layers);
    for (const child of node.children) this.writeNode(child, layers);
    if (isReal) draw(layers.overWedges);
    draw(layers.air);
    draw(layers.things);
    if (isReal) draw(layers.labels);
  }

  private boundsOf(node: SpaceNode): Bounds {
    const known = this.bounds.get(node);
    if (known) return known;
    const outline = ownOutline(node);
    const bounds = { sides: sidesOf(outline), isCutShort: outline !== node.outline };
    this.bounds.set(node, bounds);
    return bounds;
  }

  /** Rock is the colour of the screen in every node, or a tinted wedge would show as a dark patch on it. */
  private writeRock(node: SpaceNode, { rock }: Layers): void {
    this.clipper.takePolygon(node.outline);
    this.writeCut(node, TO_MIDDLE, rock.frame, rock.tint, 1);
  }

  private writeSprites(node: SpaceNode, sides: readonly HalfPlane[], sprites: readonly Sprite[]): void {
    const { clipper } = this;
    for (const sprite of sprites) {
      const { place } = sprite;
      if (!touches(sides, place) || place.a * place.d === place.b * place.c) continue;
      clipper.takeSquare(place);
      for (const side of sides) if (clearance(side, place, -1) < 0) clipper.cut(side);
      for (const cut of sprite.cuts) clipper.cut(cut);
      this.writeCut(node, invert(place), sprite.frame, multiply(sprite.tint, node.tint), sprite.alpha);
    }
  }

  /** Writes the clipper's polygon. The arithmetic is written out, so that no vertex allocates. */
  private writeCut(node: SpaceNode, toSquare: Transform, frame: AtlasRect, tint: number, alpha: number): void {
    const { coordinates, length } = this.clipper;
    const corners = length / 2;
    if (corners < 3) return;
    while ((this.vertexCount + corners) * VERTEX.words > this.vertices.length) this.grow();
    const { vertices, bytes, indices } = this;
    const { transform, haze, feathers } = node;
    const { eye, divisor } = node.perspective;
    const first = this.vertexCount;
    for (let at = 0; at < length; at += 2) {
      const start = this.vertexCount++ * VERTEX.words;
      const x = coordinates[at] as number;
      const y = coordinates[at + 1] as number;
      const flatX = transform.a * x + transform.c * y + transform.e;
      const flatY = transform.b * x + transform.d * y + transform.f;
      const w = divisor.x * flatX + divisor.y * flatY + divisor.offset;
      vertices[start + VERTEX.position] = flatX + eye.x * (w - 1);
      vertices[start + VERTEX.position + 1] = flatY + eye.y * (w - 1);
      vertices[start + VERTEX.position + 2] = w;
      vertices[start + VERTEX.uv] = frame.u + (0.5 + toSquare.a * x + toSquare.c * y + toSquare.e) * frame.width;
      vertices[start + VERTEX.uv + 1] = frame.v + (0.5 - toSquare.b * x - toSquare.d * y - toSquare.f) * frame.height;
      const colour = (start + VERTEX.colour) * 4;
      bytes[colour] = (tint >> 16) * alpha;
      bytes[colour + 1] = ((tint >> 8) & 255) * alpha;
      bytes[colour + 2] = (tint & 255) * alpha;
      bytes[colour + 3] = 255 * alpha;
      vertices[start + VERTEX.haze] = haze.x * x + haze.y * y + haze.offset;
      for (let index = 0; index < FEATHERS; index++) {
        const feather = feathers[index];
        vertices[start + VERTEX.feathers + index] = feather ? feather.x * x + feather.y * y + feather.offset : 1;
      }
    }
    for (let last = first + 2; last < this.vertexCount; last++) {
      indices[this.indexCount++] = first;
      indices[this.indexCount++] = last - 1;
      indices[this.indexCount++] = last;
    }
  }

  private grow(): void {
    const [bytes, indices] = [new Uint8ClampedArray(this.bytes.length * 2), new Uint32Array(this.indices.length * 2)];
    bytes.set(this.bytes);
    indices.set(this.indices);
    this.bytes = bytes;
    this.vertices = new Float32Array(bytes.buffer);
    this.indices = indices;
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
