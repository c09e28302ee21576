// A retained scene graph of the room for each node. A node holds only the sprites that touch it, and a frame updates
// only those that have changed.

import { mapPoint, vec } from '@throughline/sim';
import { sidesOf } from '@throughline/spaces';
import { Container, Sprite } from 'pixi.js';
import { cutMesh, polygonMesh } from './pixi.ts';

const touches = (sides, { a, b, c, d, e, f }) =>
  sides.every(
    ({ x, y, offset }) => x * e + y * f + offset + (Math.abs(x * a + y * b) + Math.abs(x * c + y * d)) / 2 > 0,
  );

const isSame = (one, other) =>
  one === other ||
  (one?.frame === other?.frame &&
    one.tint === other.tint &&
    one.alpha === other.alpha &&
    one.cuts.length + other.cuts.length === 0 &&
    Object.keys(one.place).every((part) => one.place[part] === other.place[part]));

/** One layer of the draw list, in one node. */
class Copy {
  container = new Container({ sortableChildren: true });
  views = [];

  constructor(node) {
    this.sides = sidesOf(node.outline);
  }

  update({ index, sprite, texture, pose }) {
    let view = this.views[index];
    if (!sprite || !touches(this.sides, sprite.place)) {
      if (view) view.visible = false;
      return;
    }
    if (!(view instanceof Sprite && pose)) {
      view?.destroy();
      view = this.container.addChild(pose ? new Sprite({ texture, anchor: 0.5 }) : cutMesh(sprite, texture));
      view.zIndex = index;
      this.views[index] = view;
    }
    view.visible = true;
    view.tint = sprite.tint;
    view.alpha = sprite.alpha;
    if (!pose) return;
    view.texture = texture;
    view.position = pose.position;
    view.scale = pose.scale;
    view.skew = pose.skew;
  }
}

/** Position, scale and skew that put a texture at a sprite's place. Two skews can stand for any turn or mirror. */
function poseOf({ a, b, c, d, e, f }, { width, height }) {
  return {
    position: vec(e, f),
    scale: vec(Math.hypot(a, b) / width, Math.hypot(c, d) / height),
    skew: vec(Math.atan2(-c, -d), Math.atan2(b, a)),
  };
}

export class Rooms {
  copies = { solid: [], overWedges: [], air: [], things: [], labels: [] };
  shown = {};

  constructor(pixi, rock) {
    this.pixi = pixi;
    this.rock = rock;
  }

  /** A node's contents in the game's order, in pixels. `wedges` are its children, however the caller shows them. */
  build(node, wedges) {
    const { pixi, rock } = this;
    const { a, b, c, d, e, f } = pixi.toPixels(node);
    const layer = (name) => {
      const copy = new Copy(node);
      const { position, scale, skew } = poseOf({ a, b, c: -c, d: -d, e, f }, { width: 1, height: 1 });
      Object.assign(copy.container, { position, scale, skew });
      this.copies[name].push(copy);
      return copy.container;
    };
    const rocks = node.children.map((child) =>
      Object.assign(
        polygonMesh(this.cornersOf(child), pixi.textureOf(rock.frame), () => vec(0.5, 0.5)),
        { tint: rock.tint },
      ),
    );
    const over = node.via === null ? ['overWedges', 'air', 'things', 'labels'] : ['air', 'things'];
    return new Container({ children: [layer('solid'), ...rocks, ...wedges, ...over.map(layer)] });
  }

  /** A node's outline, in pixels. */
  cornersOf(node) {
    return node.outline.map((corner) => mapPoint(this.pixi.toPixels(node), corner));
  }

  update(layers) {
    for (const [name, copies] of Object.entries(this.copies)) {
      const [before, now] = [this.shown[name] ?? [], layers[name]];
      for (let index = 0; index < Math.max(before.length, now.length); index++) {
        const sprite = now[index];
        if (isSame(before[index], sprite)) continue;
        const texture = sprite && this.pixi.textureOf(sprite.frame);
        const change = { index, sprite, texture, pose: sprite?.cuts.length === 0 && poseOf(sprite.place, texture) };
        for (const copy of copies) copy.update(change);
      }
    }
    this.shown = layers;
  }
}
