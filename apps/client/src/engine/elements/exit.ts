import { boxAround, EXIT_SIZE, toVec, vec } from '@throughline/sim';
import { drawText, stroke, withStops } from '../render/art/canvas.ts';
import { drawing, outlined, STEEL, white } from '../render/art/drawing.ts';
import { familyOf } from '../render/art/palette.ts';
import { linesAcross } from './shared/obstacles.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const SPRITES = {
  exit: drawing(EXIT_SIZE.width, EXIT_SIZE.height, (ctx) => {
    const arch = (half: number, top: number): Path2D =>
      new Path2D(`M${-half} -1.6V${top - 0.5}q0 .5 .5 .5H${half - 0.5}q.5 0 .5 -.5V-1.6Z`);
    outlined(ctx, arch(1.35, 1.42), STEEL);
    outlined(
      ctx,
      arch(1.08, 0.72),
      withStops(ctx.createLinearGradient(0, 0.7, 0, -1.5), '#16b877', '#6ff0b8', '#e2fff1'),
    );
    for (const [half, top] of [
      [0.82, 0.44],
      [0.56, 0.14],
    ] as const) {
      stroke(ctx, arch(half, top), white(0.4), 0.05);
    }
    drawText(ctx, 'EXIT', vec(0, 1.07), 0.52, '#8dffc9', 700);
  }),
};

const draw: Draw<'exit'> = (batch, { at }, { arrived }, { scene, seconds }) => {
  const doorway = batch.lit('emissive').moved(toVec(at));
  doorway.draw(SPRITES.exit);
  const alpha = scene.solvedTick === null ? 0.3 + 0.08 * Math.sin(seconds * 2) : 0.8;
  doorway.draw('glow', { at: vec(0, -0.5), width: 4, height: 2.4, tint: 0x9dffd2, alpha });
  // One pip for each robot, filled once it is here.
  for (const [index, { seat }] of scene.robots.entries()) {
    const lamp = vec((index - (scene.robots.length - 1) / 2) * 0.5, 0.36);
    doorway.draw(arrived.includes(seat) ? 'pipOn' : 'pipOff', { at: lamp, size: 0.52, tint: familyOf(seat).robot });
  }
};

export const exit: Presentation<'exit'> = {
  sprites: SPRITES,
  draw,
  lights: ({ at }, _status, { scene }) => [
    { kind: 'glow', at: toVec(at), tint: 0x3cf0a0, power: scene.solvedTick === null ? 0.75 : 1, reach: 6.5 },
  ],
  depth: -2,
  wireObstacles: ({ at }) => linesAcross(toVec(at), EXIT_SIZE.width, EXIT_SIZE.height),
  lampObstacles: ({ at }) => [boxAround(toVec(at), toVec(at), EXIT_SIZE.width / 2)],
  editor: { size: () => EXIT_SIZE },
};
