import * as z from 'zod';
import { innerRadius } from '../bodies/outline.ts';
import { at, id } from '../level/fields.ts';
import { distance } from '../maths/vec.ts';
import { bodyOf, finish } from '../world.ts';
import { defineKind } from './kind.ts';

/** Metres. */
export const EXIT_SIZE = { width: 3, height: 3 } as const;

/** Metres, at most, between a robot in the exit and one that queues behind it. A door or a wall is thicker. */
const QUEUE_GAP = 0.15;

/**
 * The chamber is solved when the robot of every player who is present is in one exit at once. Against a wall only three
 * fit, so a queue counts too.
 */
export const exit = defineKind(z.strictObject({ type: z.literal('exit'), id, at }), {
  start: { arrived: [] as readonly number[] },
  update({ at: [x, y] }, _status, { world }) {
    const robots = world.state.robots.map(({ seat }) => bodyOf(world.state, seat));
    const inside = robots.filter(
      (body) =>
        Math.abs(body.position.x - x) < EXIT_SIZE.width / 2 + innerRadius(body) &&
        Math.abs(body.position.y - y) < EXIT_SIZE.height / 2,
    );
    const arrived = robots.filter((body) =>
      inside.some(
        (ahead) => distance(body.position, ahead.position) < innerRadius(body) + innerRadius(ahead) + QUEUE_GAP,
      ),
    );
    const awaited = world.state.robots.filter(({ isAway }) => !isAway);
    if (awaited.length > 0 && awaited.every(({ seat }) => arrived.some((body) => body.id === seat))) finish(world);
    return { arrived: arrived.map((body) => body.id) };
  },
});
