// What the flood has left on the library's floors and ceilings.

import { type Drawing, drawing } from '../../art/drawing.ts';
import { at, box, hanging, line, oval, shape, standing } from '../shared/painting.ts';
import { pick, steps } from '../shared/random.ts';

export const BINDINGS = ['#a85c54', '#b8745a', '#c4a068', '#94505a', '#5c8498', '#b06a60', '#d8c8a4'];

export const PAGE = drawing(0.5, 0.5, (ctx) => {
  shape(ctx, 'M-.18 -.2Q-.06 0 -.15 .19L.13 .22Q.24 0 .12 -.18Z', '#fff6dc');
  line(ctx, 'M-.06 .11H.1M-.04 .02H.12M-.05 -.07H.06', '#b8a888', 0.02);
});

export const weed = (length: number, seed: number): Drawing =>
  hanging(1.8, length + 0.1, seed, (ctx, random) => {
    for (const x of steps(-0.66, 0.66, 0.19)) {
      const [drop, bend] = [length * random(0.5, 1) * (1 - Math.abs(x)), random(-0.2, 0.2)];
      const path = `M${x - 0.12} 0Q${x + bend} ${-0.5 * drop} ${x} ${-drop}Q${x + bend + 0.1} ${-0.5 * drop} ${x + 0.14} 0Z`;
      shape(ctx, path, random() < 0.5 ? '#2f6e5c' : '#42866a');
    }
  });

export const reeds = (seed: number): Drawing =>
  standing(1.6, 1.4, seed, (ctx, random) => {
    for (const x of steps(-0.3, 0.3, 0.075)) {
      const [tip, height] = [2.2 * x + random(-0.1, 0.1), random(0.8, 1.25) - Math.abs(x)];
      const path = `M${x - 0.05} 0Q${x} ${0.7 * height} ${tip} ${height}Q${x + 0.06} ${0.6 * height} ${x + 0.05} 0Z`;
      shape(ctx, path, random() < 0.5 ? '#5c9c70' : '#7cb07c');
      if (random() < 0.35) oval(ctx, tip, height, 0.04, 0.12, '#a8705c');
    }
  });

/** A slumped heap, with no flat top to stand on. */
export const fallenBooks = (seed: number): Drawing =>
  standing(2, 0.9, seed, (ctx, random) => {
    for (const x of [-0.6, 0.6, -0.3, 0.3, -0.05, 0.1]) {
      at(ctx, x, 0.1 + random(0.15, 0.45) * (0.65 - Math.abs(x)), random(-0.2, 0.2) - x, 1, () => {
        box(ctx, 0, 0, 0.58, 0.19, pick(BINDINGS, random(0, 0.6)));
        box(ctx, 0.03, 0, 0.52, 0.09, '#d8ccac');
      });
    }
    at(ctx, 0, 0.38, random(-0.3, 0.3), 1, () => {
      shape(ctx, 'M0 0L-.4 .1L-.34 .24Q-.1 .3 0 .1Q.1 .3 .34 .24L.4 .1Z', '#e4d8b8');
      line(ctx, 'M-.42 .09L0 0L.42 .09', '#94505a', 0.05);
    });
  });
