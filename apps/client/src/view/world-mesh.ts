import 'pixi.js/unsafe-eval';
import { type Layers, MeshWriter, type SpaceNode, VERTEX } from '@throughline/spaces';
import {
  Buffer,
  BufferUsage,
  CanvasSource,
  Geometry,
  Mesh,
  Shader,
  Texture,
  UniformGroup,
  type VertexFormat,
  WebGLRenderer,
} from 'pixi.js';
import { COLOUR } from '../art/palette.ts';
import type { Camera } from './camera.ts';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shader.ts';

const WORD_BYTES = 4;

/** The whole world on the GPU: one mesh, one texture and one draw call. The only module that knows PixiJS. */
export class WorldMesh {
  private readonly writer = new MeshWriter();
  private readonly vertices = new Buffer({
    data: this.writer.vertices,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly indices = new Buffer({ data: this.writer.indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  private readonly camera = new UniformGroup({ uCamera: { value: new Float32Array(4), type: 'vec4<f32>' } });
  private readonly shader = Shader.from({
    gl: { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
    resources: { camera: this.camera, uAtlas: Texture.EMPTY.source },
  });
  private readonly mesh: Mesh<Geometry, Shader>;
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

  private constructor(private readonly renderer: WebGLRenderer) {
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

  /** In the canvas's own pixels. */
  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
  }

  useAtlas(canvas: HTMLCanvasElement): void {
    const old = this.atlas;
    this.atlas = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true, mipmapFilter: 'nearest' });
    this.shader.resources.uAtlas = this.atlas;
    old?.destroy();
  }

  draw(tree: SpaceNode, layers: Layers, { box }: Camera): void {
    const { writer } = this;
    writer.write(tree, layers);
    this.vertices.setDataWithSize(writer.vertices, writer.vertexCount * VERTEX.words, true);
    this.indices.setDataWithSize(writer.indices, writer.indexCount, true);
    this.mesh.geometry.indexCount = writer.indexCount;
    const [width, height] = [box.right - box.left, box.top - box.bottom];
    this.camera.uniforms.uCamera.set([
      2 / width,
      2 / height,
      -(box.left + box.right) / width,
      -(box.bottom + box.top) / height,
    ]);
    this.camera.update();
    this.renderer.render(this.mesh);
  }
}
