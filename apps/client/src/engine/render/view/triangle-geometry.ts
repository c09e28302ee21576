import type { Triangles } from '@throughline/spaces';
import { Buffer, BufferUsage, Geometry, type VertexFormat } from 'pixi.js';

const WORD_BYTES = 4;

/** A list of triangles on the GPU, which can be replaced in every frame. */
export class TriangleGeometry {
  readonly geometry: Geometry;
  private readonly vertices = new Buffer({
    data: new Float32Array(1),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly indices = new Buffer({ data: new Uint32Array(1), usage: BufferUsage.INDEX | BufferUsage.COPY_DST });

  /** `parts` gives the word of a vertex at which each attribute starts, and its format. */
  constructor(words: number, parts: Readonly<Record<string, readonly [number, VertexFormat]>>) {
    const attributes = Object.entries(parts).map(([name, [word, format]]) => [
      name,
      { buffer: this.vertices, format, offset: word * WORD_BYTES, stride: words * WORD_BYTES },
    ]);
    this.geometry = new Geometry({ attributes: Object.fromEntries(attributes), indexBuffer: this.indices });
  }

  /** Returns whether there is anything to draw. PixiJS takes a count of zero to mean the whole buffer. */
  fill({ vertices, vertexCount, wordsInVertex, indices, indexCount }: Triangles): boolean {
    this.vertices.setDataWithSize(vertices, vertexCount * wordsInVertex, true);
    this.indices.setDataWithSize(indices, indexCount, true);
    this.geometry.indexCount = indexCount;
    return indexCount > 0;
  }
}
