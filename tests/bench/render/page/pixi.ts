// What the two baselines share: PixiJS set up as the game has it, and the game's shapes as its display objects.

import { compose, invert, mapPoint, vec } from '@throughline/sim';
import { CanvasSource, Mesh, MeshGeometry, Rectangle, Texture, WebGLRenderer } from 'pixi.js';
import { COLOUR } from '../../../../apps/client/src/engine/render/art/palette.ts';
import { MIPMAP_BIAS } from '../../../../apps/client/src/engine/render/view/shader.ts';
import { clipAll, cornersOf } from '../../../../packages/spaces/src/polygon.ts';

const SQUARE = cornersOf({ left: -0.5, bottom: -0.5, right: 0.5, top: 0.5 });

export async function openPixi(canvas, { width, height, atlas, camera }) {
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
  // PixiJS has no setting for this, and without it the two would sample different mipmaps.
  const shaderSource = context.shaderSource.bind(context);
  context.shaderSource = (shader, text) =>
    shaderSource(shader, text.replace(/(texture\(uTextures\[\d+\], vUV)\)/g, `$1, ${MIPMAP_BIAS})`));
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, width, height, background: COLOUR.rock, skipExtensionImports: true });
  // The usual batch shader chooses among 16 textures at each pixel, which is unfairly slow in software.
  renderer.limits.maxBatchableTextures = 1;

  const source = new CanvasSource({ resource: atlas, autoGenerateMipmaps: true, mipmapFilter: 'nearest' });
  const textures = new Map();
  const toPixels = compose({ a: 1, b: 0, c: 0, d: -1, e: 0, f: height }, camera.toScreen);
  return {
    renderer,
    /** From a node's level to the canvas's pixels, counted from the top left. */
    toPixels: (node) => compose(toPixels, node.transform),
    textureOf(frame) {
      if (!textures.has(frame)) {
        const { u, v, width, height } = frame;
        const pixels = new Rectangle(u * atlas.width, v * atlas.height, width * atlas.width, height * atlas.height);
        textures.set(frame, new Texture({ source, frame: pixels }));
      }
      return textures.get(frame);
    },
  };
}

/** A convex polygon, which PixiJS batches with its sprites. `uvOf` gives a corner's place in the texture's frame. */
export function polygonMesh(corners, texture, uvOf) {
  const flat = (points) => new Float32Array(points.flatMap(({ x, y }) => [x, y]));
  const indices = new Uint32Array(corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]));
  return new Mesh({
    texture,
    geometry: new MeshGeometry({ positions: flat(corners), uvs: flat(corners.map(uvOf)), indices }),
  });
}

/** A sprite with cuts, as a polygon, to spare it a mask of its own. */
export function cutMesh({ place, cuts }, texture) {
  const corners = clipAll(
    SQUARE.map((corner) => mapPoint(place, corner)),
    cuts,
  );
  return polygonMesh(corners, texture, (corner) => {
    const { x, y } = mapPoint(invert(place), corner);
    return vec(0.5 + x, 0.5 - y);
  });
}
