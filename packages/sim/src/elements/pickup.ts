import { dequal } from 'dequal/lite';
import * as z from 'zod';
import { around, ownersOf, partsPassing } from '../bodies/parts.ts';
import { at, id, power, toVec } from '../level/fields.ts';
import { type Gun, gunSchema } from '../level/settings.ts';
import { MAX_SEATS } from '../limits.ts';
import { distanceToPolygon } from '../maths/polygon.ts';
import { gunOf } from '../model/layout.ts';
import type { Robot } from '../model/robot.ts';
import { tweaked, untweaked } from '../model/tweaks.ts';
import type { World } from '../model/world.ts';
import { defineKind } from './kind.ts';
import { closePortals } from './loss.ts';
import { count, type StatusOf } from './status.ts';
import { gunsWith, tweak } from './tweaking.ts';

const schema = z.strictObject({ type: z.literal('pickup'), id, at, ...gunSchema.shape, inputs: power });

const statusSchema = z.strictObject({
  /** The seats of the robots that touch it. Each takes the gun only as it arrives, so it can tune that where it stands. */
  touching: z.array(count.lt(MAX_SEATS)).max(MAX_SEATS),
});

/** Metres from its centre to its edge. A robot can walk under one that is 2 m above the floor. */
export const PICKUP_RADIUS = 0.6;

export const gunOfPickup = ({ type: _type, id: _id, at: _at, inputs: _inputs, ...gun }: z.output<typeof schema>): Gun =>
  gun;

/** The old gun's portals close, since they may be of a width or an end that the new one doesn't have. */
function equip(world: World, robot: Robot, gun: Gun, element: number): void {
  if (dequal(gun, gunOf(world.level, robot.seat))) return;
  closePortals(world, robot, () => true);
  tweak(world, { guns: gunsWith(world.level, robot.seat, gun) });
  world.state.events.push({ type: 'equip', body: robot.seat, element });
}

/** Gives its gun to each robot that touches it. It is never used up, so no robot can take another's only way on. */
export const pickup = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'It gives a different gun to a robot that touches it.',
  example: { at: [4, 1.8], widths: [1, 2] },
  start: { touching: [] },
  update(spec, status, { world, index, isRunning }): StatusOf<typeof statusSchema> {
    const place = toVec(spec.at);
    const parts = isRunning ? partsPassing(world, around(place, PICKUP_RADIUS)) : [];
    const bodies = ownersOf(
      world,
      parts.filter(({ corners }) => distanceToPolygon(place, corners) <= PICKUP_RADIUS),
    );
    const robots = world.state.robots.filter(({ seat }) => bodies.some((body) => body.id === seat));
    for (const robot of robots) {
      if (!status.touching.includes(robot.seat)) equip(world, robot, gunOfPickup(spec), index);
    }
    return { touching: robots.map(({ seat }) => seat) };
  },
  releaseSeat(seat, level, state): void {
    if (state.tweaks?.guns === undefined) return;
    const guns = gunsWith(tweaked(level, state.tweaks), seat, gunOf(untweaked(level), seat));
    state.tweaks = { ...state.tweaks, guns };
  },
});
