import * as z from 'zod';
import { innerRadius } from '../bodies/outline.ts';
import { at, id } from '../level/fields.ts';
import { bodyOf, finish } from '../world.ts';
import { defineKind } from './kind.ts';

/** Metres. A robot counts once any of it is inside, so four fit side by side. */
export const EXIT_SIZE = { width: 3, height: 3 } as const;

/** The chamber is solved when every robot is in one exit at once. */
export const exit = defineKind(z.strictObject({ type: z.literal('exit'), id, at }), {
  start: { arrived: [] as readonly number[] },
  update({ at: [x, y] }, _status, { world }) {
    const { robots } = world.state;
    const arrived = robots.filter((robot) => {
      const body = bodyOf(world.state, robot.seat);
      return (
        Math.abs(body.position.x - x) < EXIT_SIZE.width / 2 + innerRadius(body) &&
        Math.abs(body.position.y - y) < EXIT_SIZE.height / 2
      );
    });
    if (arrived.length > 0 && arrived.length === robots.length) finish(world);
    return { arrived: arrived.map((robot) => robot.seat) };
  },
});
