import { LIGHT_VERTEX } from '@throughline/spaces';
import { Container, Geometry, Mesh, RenderTexture, Shader, UniformGroup, type WebGLRenderer } from 'pixi.js';
import type { LightMap } from '../light/level-light.ts';
import { BLUR_SHADER, LIGHT_SHADER } from './light-shaders.ts';
import { TriangleGeometry } from './triangle-geometry.ts';

/** Texels by which the map grows. It never shrinks, or a moving camera would keep making new textures. */
const STEP = 64;

const CLEAR = [0, 0, 0, 0];

/** The light map on the GPU. It takes two draw calls, and none in a frame in which no light has changed. */
export class LightPass {
  readonly map = RenderTexture.create({ width: STEP, height: STEP });
  private readonly sharp = RenderTexture.create({ width: STEP, height: STEP });
  private readonly sizes = new UniformGroup({
    uTexel: { value: new Float32Array(2), type: 'vec2<f32>' },
    uUsed: { value: new Float32Array(2), type: 'vec2<f32>' },
  });
  private readonly triangles = new TriangleGeometry(LIGHT_VERTEX.words, {
    aPosition: [LIGHT_VERTEX.position, 'float32x2'],
    aOffset: [LIGHT_VERTEX.offset, 'float32x2'],
    aFalloff: [LIGHT_VERTEX.falloff, 'float32x3'],
    aColour: [LIGHT_VERTEX.colour, 'unorm8x4'],
  });
  /** Lights are added as on a screen, so that where many meet they keep their hue instead of clipping. */
  private readonly lights = new Mesh({
    geometry: this.triangles.geometry,
    shader: Shader.from({ gl: LIGHT_SHADER, resources: { sizes: this.sizes } }),
    blendMode: 'screen',
  });
  private readonly blur = new Mesh({
    geometry: new Geometry({ attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] }, indexBuffer: [0, 1, 2, 0, 2, 3] }),
    shader: Shader.from({ gl: BLUR_SHADER, resources: { sizes: this.sizes, uSharp: this.sharp.source } }),
  });
  private readonly steps = [
    { container: new Container({ children: [this.lights] }), target: this.sharp },
    { container: new Container({ children: [this.blur] }), target: this.map },
  ];
  private drawn: LightMap['triangles'] | null = null;

  constructor(private readonly renderer: WebGLRenderer) {
    renderer.canvas.addEventListener?.('webglcontextrestored', () => {
      this.drawn = null;
    });
  }

  draw({ layout, triangles }: LightMap): void {
    const fit = (needed: number, now: number): number => Math.max(now, STEP * Math.ceil(needed / STEP));
    const [width, height] = [fit(layout.width, this.map.width), fit(layout.height, this.map.height)];
    if (triangles === this.drawn && width === this.map.width && height === this.map.height) return;
    this.drawn = triangles;
    this.lights.visible = this.triangles.fill(triangles);
    this.sizes.uniforms.uTexel.set([1 / width, 1 / height]);
    this.sizes.uniforms.uUsed.set([layout.width / width, layout.height / height]);
    this.sizes.update();
    for (const { target } of this.steps) target.resize(width, height);
    for (const step of this.steps) this.renderer.render({ ...step, clearColor: CLEAR });
  }
}
