/** Enough for a chamber with a few portals. The buffers double when they run out. */
const FIRST_VERTICES = 4096;

/** A list of triangles for the GPU, which keeps its buffers from frame to frame. */
export class Triangles {
  /** Three views of the same vertices. */
  vertices: Float32Array<ArrayBuffer>;
  protected bytes: Uint8ClampedArray<ArrayBuffer>;
  protected words: Uint32Array<ArrayBuffer>;
  /** A fan has fewer triangles than corners, so three indices for each vertex are always enough. */
  indices = new Uint32Array(FIRST_VERTICES * 3);
  vertexCount = 0;
  indexCount = 0;

  constructor(readonly wordsInVertex: number) {
    this.vertices = new Float32Array(FIRST_VERTICES * wordsInVertex);
    this.bytes = new Uint8ClampedArray(this.vertices.buffer);
    this.words = new Uint32Array(this.vertices.buffer);
  }

  /** Whether the two would draw the same. */
  equals(other: Triangles): boolean {
    if (other.vertexCount !== this.vertexCount || other.indexCount !== this.indexCount) return false;
    for (let at = this.vertexCount * this.wordsInVertex - 1; at >= 0; at--)
      if (this.words[at] !== other.words[at]) return false;
    return true;
  }

  protected clear(): void {
    this.vertexCount = 0;
    this.indexCount = 0;
  }

  /** Adds a convex polygon, and returns the word at which its vertices are to be written. The views may be new ones. */
  protected addFan(corners: number): number {
    while ((this.vertexCount + corners) * this.wordsInVertex > this.vertices.length) this.grow();
    const { indices, vertexCount: first } = this;
    this.vertexCount += corners;
    for (let last = first + 2; last < this.vertexCount; last++) {
      indices[this.indexCount++] = first;
      indices[this.indexCount++] = last - 1;
      indices[this.indexCount++] = last;
    }
    return first * this.wordsInVertex;
  }

  private grow(): void {
    const [bytes, indices] = [new Uint8ClampedArray(this.bytes.length * 2), new Uint32Array(this.indices.length * 2)];
    bytes.set(this.bytes);
    indices.set(this.indices);
    this.bytes = bytes;
    this.vertices = new Float32Array(bytes.buffer);
    this.words = new Uint32Array(bytes.buffer);
    this.indices = indices;
  }
}
