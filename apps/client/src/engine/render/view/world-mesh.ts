import 'pixi.js/unsafe-eval';
import { compose, invert } from '@throughline/sim';
import { type HalfPlane, type Layers, MeshWriter, pullBack, type SpaceNode, VERTEX } from '@throughline/spaces';
import {
  Buffer,
  BufferUsage,
  CanvasSource,
  Container,
  Geometry,
  Mesh,
  Shader,
  Texture,
  UniformGroup,
  type VertexFormat,
  WebGLRenderer,
} from 'pixi.js';
import { COLOUR } from '../art/palette.ts';
import type { Camera } from '../cameras/camera.ts';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shader.ts';

const WORD_BYTES = 4;

/** The world as one camera sees it. */
export interface Pass {
  readonly tree: SpaceNode;
  readonly layers: Layers;
  readonly camera: Camera;
  /** For a pass that is wiped over another: up to three lines in the level, which reach 1 where it shows in full. */
  readonly wipe?: { readonly sides: readonly HalfPlane[]; readonly opacity: number };
}

/** One mesh, and so one draw call. */
class PassMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private writer = new MeshWriter();
  private readonly vertices = new Buffer({
    data: this.writer.vertices,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly indices = new Buffer({ data: this.writer.indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  private readonly view = new UniformGroup({
    uCamera: { value: new Float32Array(6), type: 'vec3<f32>', size: 2 },
    uWipe: { value: new Float32Array(9), type: 'vec3<f32>', size: 3 },
    uOpacity: { value: 1, type: 'f32' },
  });
  readonly shader = Shader.from({
    gl: { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
    resources: { view: this.view, uAtlas: Texture.EMPTY.source },
  });

  constructor() {
    const part = (word: number, format: VertexFormat) =>
      ({ buffer: this.vertices, format, offset: word * WORD_BYTES, stride: VERTEX.words * WORD_BYTES }) as const;
    const attributes = {
      aPosition: part(VERTEX.position, 'float32x3'),
      aUV: part(VERTEX.uv, 'float32x2'),
      aColour: part(VERTEX.colour, 'unorm8x4'),
      aHaze: part(VERTEX.haze, 'float32'),
      aFeathers: part(VERTEX.feathers, 'float32x4'),
    };
    this.mesh = new Mesh({ geometry: new Geometry({ attributes, indexBuffer: this.indices }), shader: this.shader });
  }

  /** A writer's buffers only grow, so one busy moment would otherwise keep its megabytes for as long as the page lives. */
  freeBuffers(): void {
    this.writer = new MeshWriter();
  }

  fill({ tree, layers, camera, wipe }: Pass, width: number, height: number): void {
    const { writer, view } = this;
    writer.write(tree, layers, wipe !== undefined);
    this.vertices.setDataWithSize(writer.vertices, writer.vertexCount * VERTEX.words, true);
    this.indices.setDataWithSize(writer.indices, writer.indexCount, true);
    this.mesh.geometry.indexCount = writer.indexCount;
    // PixiJS takes a count of zero to mean the whole buffer.
    this.mesh.visible = writer.indexCount > 0;

    const { a, b, c, d, e, f } = compose({ a: 2 / width, b: 0, c: 0, d: 2 / height, e: -1, f: -1 }, camera.toScreen);
    view.uniforms.uCamera.set([a, c, e, b, d, f]);
    const sides = wipe?.sides.map((side) => pullBack(side, invert(camera.toScreen))) ?? [];
    view.uniforms.uWipe.set(
      [0, 1, 2].flatMap((index) => (sides[index] ? [sides[index].x, sides[index].y, sides[index].offset] : [0, 0, 1])),
    );
    view.uniforms.uOpacity = wipe?.opacity ?? 1;
    view.update();
  }
}

/** The whole world on the GPU: one texture, and one draw call for each pass. The only module that knows PixiJS. */
export class WorldMesh {
  /** The second is for the carried camera's wipe near a portal. */
  private readonly passMeshes = [new PassMesh(), new PassMesh()];
  private readonly root = new Container({ children: this.passMeshes.map(({ mesh }) => mesh) });
  private atlas: CanvasSource | null = null;

  /** Null if the browser has no WebGL. */
  static async open(canvas: HTMLCanvasElement): Promise<WorldMesh | null> {
    // The shader feathers its own edges: multisampling would triple the cost of a frame.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
    if (context === null) return null;
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, background: COLOUR.rock, skipExtensionImports: true });
    return new WorldMesh(renderer);
  }

  private constructor(private readonly renderer: WebGLRenderer) {}

  /** In the canvas's own pixels. */
  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
  }

  useAtlas(canvas: HTMLCanvasElement): void {
    const old = this.atlas;
    this.atlas = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true, mipmapFilter: 'nearest' });
    for (const passMesh of this.passMeshes) {
      passMesh.shader.resources.uAtlas = this.atlas;
      passMesh.freeBuffers();
    }
    old?.destroy();
  }

  draw(passes: readonly Pass[]): void {
    // PixiJS sends everything to the GPU again once the browser has restored the context.
    if (this.renderer.gl.isContextLost()) return;
    for (const [index, passMesh] of this.passMeshes.entries()) {
      const pass = passes[index];
      if (pass) passMesh.fill(pass, this.renderer.width, this.renderer.height);
      else passMesh.mesh.visible = false;
    }
    this.renderer.render(this.root);
  }
}
