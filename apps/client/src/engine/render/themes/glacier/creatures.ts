// Animals in the ice. Each is filled as one shape, so that it can be painted in a colour that is partly clear.

import type { Canvas2D } from '../../art/canvas.ts';
import { shape } from '../shared/painting.ts';

/** About 4 wide and 2.6 high. */
export function mammoth(ctx: Canvas2D, colour: string): void {
  const back = 'M-1.75 -.35L-1.68 .15Q-1.5 .75 -.7 .9Q-.1 1.2 .3 .98Q.6 1.4 .95 1.1Q1.25 .8 1.25 .2';
  const trunk = 'Q1.2 -.5 1.4 -.8Q1.55 -.9 1.6 -.75Q1.62 -1.15 1.28 -1Q.95 -.7 .88 -.05L.62 -.15';
  const legs = 'L.5 -.55L.6 -1.2H.18L.02 -.6L-.08 -1.2H-.42L-.42 -.55L-.55 -.65L-.62 -.52L-.75 -.62L-.7 -1.2H-1.06';
  const tusk = 'M1.25 .05Q1.9 -.25 1.85 .65Q2.2 -.45 1.25 -.16Z';
  shape(ctx, `${back}${trunk}${legs}L-1.14 -.7L-1.3 -1.2H-1.66L-1.55 -.4L-1.6 0Z${tusk}`, colour);
}

/** A narwhal, about 6 wide and 1.8 high. */
export function whale(ctx: Canvas2D, colour: string): void {
  const back = 'M1.5 0Q1.55 .55 .7 .58Q-.6 .65 -1.5 .1Q-1.9 -.05 -2.2 .12Q-2.3 .55 -2.8 .65Q-2.7 .3 -2.5 .05';
  const belly =
    'Q-2.75 -.1 -2.9 -.4Q-2.4 -.4 -2.2 -.12Q-1.2 -.6 .2 -.48Q.1 -.75 -.1 -.88Q.5 -.8 .6 -.45Q1.4 -.4 1.5 0Z';
  shape(ctx, `${back}${belly}M1.5 .03L2.9 .3L1.48 .14Z`, colour);
}
