import { Graphics } from 'pixi.js';
import { openPixi } from './pixi.ts';
import { Rooms } from './rooms.ts';

/** Each node is a container inside its parent's, behind a stencil mask. A render group for each was slower. */
export async function openMasks(canvas, scene) {
  const pixi = await openPixi(canvas, scene);
  const rooms = new Rooms(pixi, scene.nextLayers().land[0]);
  const build = (node) => rooms.build(node, node.children.map(masked));
  const masked = (node) => {
    const room = build(node);
    room.mask = room.addChild(new Graphics().poly(rooms.cornersOf(node)).fill());
    return room;
  };
  const root = build(scene.tree);
  return (layers) => {
    rooms.update(layers);
    pixi.renderer.render(root);
  };
}
