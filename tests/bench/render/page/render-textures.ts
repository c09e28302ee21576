import { clamp, vec } from '@throughline/sim';
import { Matrix, RenderTexture } from 'pixi.js';
import { openPixi, polygonMesh } from './pixi.ts';
import { Rooms } from './rooms.ts';

/** The first whole pixel that some places cover, and how many. */
function spanOf(places, most) {
  const first = clamp(Math.floor(Math.min(...places)), 0, most - 1);
  return [first, clamp(Math.ceil(Math.max(...places)), first + 1, most) - first];
}

/** Each node is drawn into a texture no larger than it is on the screen, which its parent shows on a polygon. */
export async function openRenderTextures(canvas, scene) {
  const pixi = await openPixi(canvas, scene);
  const rooms = new Rooms(pixi, scene.nextLayers().land[0]);
  /** Children come before their parents. */
  const passes = [];
  const build = (node) => rooms.build(node, node.children.map(textured));
  const textured = (node) => {
    const corners = rooms.cornersOf(node);
    const [left, width] = spanOf(
      corners.map(({ x }) => x),
      scene.width,
    );
    const [top, height] = spanOf(
      corners.map(({ y }) => y),
      scene.height,
    );
    const target = RenderTexture.create({ width, height, scaleMode: 'nearest' });
    passes.push({ container: build(node), target, transform: new Matrix().translate(-left, -top) });
    return polygonMesh(corners, target, ({ x, y }) => vec((x - left) / width, (y - top) / height));
  };
  const root = build(scene.tree);
  return (layers) => {
    rooms.update(layers);
    for (const pass of passes) pixi.renderer.render(pass);
    pixi.renderer.render(root);
  };
}
