import * as z from 'zod';
import { around, aroundPolygon, ownersOf, partsNear } from '../bodies/parts.ts';
import { at, id, toVec } from '../level/fields.ts';
import { MAX_SEATS } from '../limits.ts';
import { penetration, rangeAlong } from '../maths/polygon.ts';
import { type Region, vec } from '../maths/vec.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { defineKind } from './kind.ts';
import { count, type StatusOf } from './status.ts';

/** The exit's size, in metres. */
export const EXIT_SIZE = { width: 3, height: 3 } as const;

/** Metres, at most, between a robot in the exit and one that queues behind it. A door or a wall is thicker. */
const QUEUE_GAP = 0.15;

const statusSchema = z.strictObject({
  /** The seats of the robots that are in it. */
  arrived: z.array(count).max(MAX_SEATS),
});

type Status = StatusOf<typeof statusSchema>;

const doorwayOf = (spec: { at: readonly [number, number] }): Region => around(toVec(spec.at), EXIT_SIZE.width);

/**
 * The chamber is solved when the robot of every player who is present is in one exit at once. Against a wall only three
 * fit, so a queue counts too.
 */
export const exit = defineKind(
  z.strictObject({ type: z.literal('exit'), id, at }),
  statusSchema,
)({
  purpose: 'The level is solved when every robot is in it.',
  example: { at: [16, 2.5] },
  start: { arrived: [] },
  isGoal: true,
  senses: doorwayOf,
  update(spec, _status, { world }): Status {
    const centre = toVec(spec.at);
    const robots = world.state.robots.map(({ seat }) => bodyOf(world.state, seat));
    const inside = partsNear(world, doorwayOf(spec), robots).filter(({ corners }) => {
      const across = rangeAlong(corners, centre, vec(1, 0));
      const up = rangeAlong(corners, centre, vec(0, 1));
      const isLevel = Math.abs(up.low + up.high) < EXIT_SIZE.height;
      return isLevel && across.low < EXIT_SIZE.width / 2 && across.high > -EXIT_SIZE.width / 2;
    });
    const queue = inside.flatMap((ahead) =>
      partsNear(world, aroundPolygon(ahead.corners, QUEUE_GAP), robots).filter(
        ({ corners }) => penetration(corners, ahead.corners) > -QUEUE_GAP,
      ),
    );
    const arrived = ownersOf(world, queue);
    const awaited = world.state.robots.filter(({ isAway }) => !isAway);
    if (awaited.length > 0 && awaited.every(({ seat }) => arrived.some((body) => body.id === seat))) finish(world);
    return { arrived: arrived.map((body) => body.id) };
  },
});

function finish({ state }: World): void {
  if (state.solvedTick !== null) return;
  state.solvedTick = state.tick;
  state.events.push({ type: 'solved' });
}
