import 'pixi.js/unsafe-eval';
import { compose, invert } from '@throughline/sim';
import {
  type HalfPlane,
  type Illumination,
  type Layers,
  MeshWriter,
  pullBack,
  type SpaceNode,
  VERTEX,
} from '@throughline/spaces';
import {
  CanvasSource,
  Container,
  type Geometry,
  Mesh,
  Shader,
  Texture,
  type TextureSource,
  UniformGroup,
  WebGLRenderer,
} from 'pixi.js';
import { COLOUR } from '../art/palette.ts';
import type { Camera } from '../cameras/camera.ts';
import type { LightMap } from '../light/level-light.ts';
import { LightPass } from './light-pass.ts';
import { fragmentShader, VERTEX_SHADER } from './shader.ts';
import { TriangleGeometry } from './triangle-geometry.ts';

/** The world as one camera sees it. */
export interface Pass {
  readonly tree: SpaceNode;
  readonly layers: Layers;
  readonly illumination: Illumination;
  readonly camera: Camera;
  /** For a pass that is wiped over another: up to three lines in the level, which reach 1 where it shows in full. */
  readonly wipe?: { readonly sides: readonly HalfPlane[]; readonly opacity: number } | undefined;
}

/** All that the GPU needs for one picture. With no light map, the light is even. */
export interface Frame {
  readonly passes: readonly [Pass, ...Pass[]];
  readonly lightMap: LightMap | null;
}

/** One mesh, and so one draw call. */
class PassMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private writer = new MeshWriter();
  private readonly triangles = new TriangleGeometry(VERTEX.words, {
    aPosition: [VERTEX.position, 'float32x3'],
    aUV: [VERTEX.uv, 'float32x2'],
    aColour: [VERTEX.colour, 'unorm8x4'],
    aHaze: [VERTEX.haze, 'float32'],
    aFeathers: [VERTEX.feathers, 'float32x4'],
    aTexel: [VERTEX.texel, 'float32x2'],
    aAmbient: [VERTEX.shade, 'unorm8x4'],
    aSun: [VERTEX.shade + 1, 'unorm8x4'],
    aChannels: [VERTEX.shade + 2, 'unorm8x4'],
    aFog: [VERTEX.shade + 3, 'unorm8x4'],
  });
  private readonly view = new UniformGroup({
    uCamera: { value: new Float32Array(6), type: 'vec3<f32>', size: 2 },
    uTexel: { value: new Float32Array(2), type: 'vec2<f32>' },
    uWipe: { value: new Float32Array(9), type: 'vec3<f32>', size: 3 },
    uOpacity: { value: 1, type: 'f32' },
  });
  /** Each is compiled when it is first drawn with. */
  private readonly shaders: { readonly lit: Shader; readonly even: Shader };

  constructor(private readonly lightMap: TextureSource) {
    const shaderWith = (maps: { uLightMap?: TextureSource }): Shader =>
      Shader.from({
        gl: { vertex: VERTEX_SHADER, fragment: fragmentShader(maps.uLightMap !== undefined) },
        resources: { view: this.view, uAtlas: Texture.EMPTY.source, ...maps },
      });
    this.shaders = { lit: shaderWith({ uLightMap: lightMap }), even: shaderWith({}) };
    this.mesh = new Mesh({ geometry: this.triangles.geometry, shader: this.shaders.lit });
  }

  useAtlas(atlas: TextureSource): void {
    for (const shader of Object.values(this.shaders)) shader.resources.uAtlas = atlas;
    // A writer's buffers only grow, so one busy moment would otherwise keep its megabytes for as long as the page lives.
    this.writer = new MeshWriter();
  }

  fill({ tree, layers, illumination, camera, wipe }: Pass, isLit: boolean, width: number, height: number): void {
    const { writer, view } = this;
    writer.write(tree, layers, illumination);
    this.mesh.visible = this.triangles.fill(writer);
    this.mesh.shader = isLit ? this.shaders.lit : this.shaders.even;

    const { a, b, c, d, e, f } = compose({ a: 2 / width, b: 0, c: 0, d: 2 / height, e: -1, f: -1 }, camera.toScreen);
    view.uniforms.uCamera.set([a, c, e, b, d, f]);
    view.uniforms.uTexel.set([1 / this.lightMap.width, 1 / this.lightMap.height]);
    const sides = wipe?.sides.map((side) => pullBack(side, invert(camera.toScreen))) ?? [];
    view.uniforms.uWipe.set(
      [0, 1, 2].flatMap((index) => (sides[index] ? [sides[index].x, sides[index].y, sides[index].offset] : [0, 0, 1])),
    );
    view.uniforms.uOpacity = wipe?.opacity ?? 1;
    view.update();
  }
}

/** The whole world on the GPU: an atlas, a light map, and one draw call for each pass. */
export class WorldMesh {
  private readonly light: LightPass;
  /** The second is for the carried camera's wipe near a portal. */
  private readonly passMeshes: readonly PassMesh[];
  private readonly root: Container;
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
    this.light = new LightPass(renderer);
    this.passMeshes = [new PassMesh(this.light.map.source), new PassMesh(this.light.map.source)];
    this.root = new Container({ children: this.passMeshes.map(({ mesh }) => mesh) });
  }

  get isLost(): boolean {
    return this.renderer.gl.isContextLost();
  }

  /** Gives the context back. A page may have only a few. */
  close(): void {
    this.renderer.destroy();
  }

  /** In the canvas's own pixels. */
  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
  }

  useAtlas(canvas: HTMLCanvasElement): void {
    const old = this.atlas;
    this.atlas = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true, mipmapFilter: 'nearest' });
    for (const passMesh of this.passMeshes) passMesh.useAtlas(this.atlas);
    old?.destroy();
  }

  draw({ passes, lightMap }: Frame): void {
    // PixiJS sends everything to the GPU again once the browser has restored the context.
    if (this.isLost) return;
    if (lightMap) this.light.draw(lightMap);
    for (const [index, passMesh] of this.passMeshes.entries()) {
      const pass = passes[index];
      if (pass) passMesh.fill(pass, lightMap !== null, this.renderer.width, this.renderer.height);
      else passMesh.mesh.visible = false;
    }
    this.renderer.render(this.root);
  }
}
