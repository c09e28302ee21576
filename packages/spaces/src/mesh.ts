import { invert, mapPoint, type Transform, vec } from '@throughline/sim';
import { multiply } from './colour.ts';
import { clip, type Line, type Polygon, sidesOf, valueAt } from './polygon.ts';
import type { Layers, Sprite } from './sprite.ts';
import { ownOutline, type SpaceNode } from './tree.ts';

/**
 * Where each part of a vertex starts, in four-byte words. `position` is x, y and w in the real room's metres, still to
 * be divided by w. `colour` is four bytes, multiplied by its alpha. `haze` and `feathers` are the node's, at that point.
 */
export const VERTEX = { position: 0, uv: 3, colour: 5, haze: 6, feathers: 7, words: 11 } as const;

const FEATHERS = VERTEX.words - VERTEX.feathers;

/** Enough for a chamber with a few portals. The buffers double when they run out. */
const FIRST_VERTICES = 4096;

const SQUARE: Polygon = [vec(-0.5, -0.5), vec(0.5, -0.5), vec(0.5, 0.5), vec(-0.5, 0.5)];

/** Takes every point to the middle of a frame. */
const TO_MIDDLE: Transform = { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0 };

/** Clips the draw list to every node of a space tree, into one list of triangles. */
export class MeshWriter {
  vertices = new Float32Array(FIRST_VERTICES * VERTEX.words);
  /** A fan has fewer triangles than corners, so three indices for each vertex are always enough. */
  indices = new Uint32Array(FIRST_VERTICES * 3);
  vertexCount = 0;
  indexCount = 0;
  private bytes = new Uint8ClampedArray(this.vertices.buffer);

  /** With `isOpaque` the real room's rock is drawn too, to hide whatever is already on the screen. */
  write(root: SpaceNode, layers: Layers, isOpaque = false): void {
    this.vertexCount = 0;
    this.indexCount = 0;
    if (isOpaque) this.writePolygon(root, root.outline, TO_MIDDLE, { ...layers.rock, alpha: 1 });
    this.writeNode(root, layers);
  }

  private writeNode(node: SpaceNode, layers: Layers): void {
    const outline = ownOutline(node);
    const sides = sidesOf(outline);
    const draw = (sprites: readonly Sprite[]): void => {
      for (const sprite of sprites) this.writeSprite(node, sides, sprite);
    };
    const isReal = node.via === null;
    draw(layers.solid);
    // All the rock goes down first, so that where two wedges overlap, one's rock never hides the other's room. The next
    // copy of a loop needs none, since this one ends where it begins.
    for (const child of node.children) {
      if (child.via?.id === node.via?.id && outline !== node.outline) continue;
      this.writePolygon(child, child.outline, TO_MIDDLE, { ...layers.rock, alpha: 1 });
    }
    for (const child of node.children) this.writeNode(child, layers);
    if (isReal) draw(layers.overWedges);
    draw(layers.air);
    draw(layers.things);
    if (isReal) draw(layers.labels);
  }

  private writeSprite(node: SpaceNode, sides: readonly Line[], sprite: Sprite): void {
    const { place } = sprite;
    // Most sprites are wholly outside a node, so that is settled before anything is allocated.
    for (const side of sides) if (clearance(side, place, 1) <= 0) return;
    let polygon: Polygon = SQUARE.map((corner) => mapPoint(place, corner));
    for (const side of sides) if (clearance(side, place, -1) < 0) polygon = clip(polygon, side);
    for (const cut of sprite.cuts) polygon = clip(polygon, cut);
    if (place.a * place.d !== place.b * place.c) this.writePolygon(node, polygon, invert(place), sprite);
  }

  private writePolygon(
    node: SpaceNode,
    polygon: Polygon,
    toSquare: Transform,
    look: Pick<Sprite, 'frame' | 'tint' | 'alpha'>,
  ): void {
    if (polygon.length < 3) return;
    while ((this.vertexCount + polygon.length) * VERTEX.words > this.vertices.length) this.grow();
    const { vertices, bytes, indices } = this;
    const { eye, divisor } = node.perspective;
    const { frame, alpha } = look;
    // Rock is the colour of the screen in every node, or a tinted wedge would show as a dark patch on it.
    const tint = toSquare === TO_MIDDLE ? look.tint : multiply(look.tint, node.tint);
    const first = this.vertexCount;
    for (const corner of polygon) {
      const start = this.vertexCount++ * VERTEX.words;
      const [flat, square] = [mapPoint(node.transform, corner), mapPoint(toSquare, corner)];
      const w = valueAt(divisor, flat);
      vertices[start + VERTEX.position] = flat.x + eye.x * (w - 1);
      vertices[start + VERTEX.position + 1] = flat.y + eye.y * (w - 1);
      vertices[start + VERTEX.position + 2] = w;
      vertices[start + VERTEX.uv] = frame.u + (0.5 + square.x) * frame.width;
      vertices[start + VERTEX.uv + 1] = frame.v + (0.5 - square.y) * frame.height;
      const colour = (start + VERTEX.colour) * 4;
      bytes[colour] = (tint >> 16) * alpha;
      bytes[colour + 1] = ((tint >> 8) & 255) * alpha;
      bytes[colour + 2] = (tint & 255) * alpha;
      bytes[colour + 3] = 255 * alpha;
      vertices[start + VERTEX.haze] = valueAt(node.haze, corner);
      for (let index = 0; index < FEATHERS; index++) {
        const feather = node.feathers[index];
        vertices[start + VERTEX.feathers + index] = feather ? valueAt(feather, corner) : 1;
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

/** A line's value at a placed square's highest corner, or with `sign` -1 at its lowest. */
function clearance({ x, y, offset }: Line, { a, b, c, d, e, f }: Transform, sign: number): number {
  return x * e + y * f + offset + (sign * (Math.abs(x * a + y * b) + Math.abs(x * c + y * d))) / 2;
}
