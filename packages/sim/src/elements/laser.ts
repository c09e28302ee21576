import * as z from 'zod';
import type { Body } from '../bodies/body.ts';
import { cornersOf, outerRadius } from '../bodies/outline.ts';
import { id, mountFields, power } from '../level/fields.ts';
import { type Hit, hitShape } from '../level/ray.ts';
import { isSeeThrough } from '../level/tiles.ts';
import { lose } from '../loss.ts';
import { direction } from '../maths/exact.ts';
import { cross, sub, times } from '../maths/vec.ts';
import { type Heading, type Leg, MAX_LEGS, onward, type Reached, reach } from '../portals/leg.ts';
import type { World } from '../world.ts';
import { defineKind } from './kind.ts';
import { EMITTER_WIDTH, outOfWall, ownMount } from './mounted.ts';

const schema = z.strictObject({
  type: z.literal('laser'),
  id,
  ...mountFields,
  burns: z.boolean().default(false).describe('Whether it sends a robot that it touches back to its checkpoint'),
  inputs: power,
});

export interface Beam {
  readonly legs: readonly Leg[];
  /** What the last leg ends on. It is on nothing if it is off, or goes round for ever. */
  readonly endsOn: 'wall' | 'body' | 'nothing';
}

const OFF: Beam = { legs: [], endsOn: 'nothing' };

/** A beam that passes glass, grating and portals, is turned by mirror cubes, and is stopped by any other body. */
export const laser = defineKind(schema, {
  start: OFF,
  isEmitter: true,
  mounts: (spec) => ownMount({ ...spec, width: EMITTER_WIDTH }),
  update(spec, _status, { world, isRunning }): Beam {
    if (!isRunning) return OFF;
    const legs: Leg[] = [];
    const mirrors: Body[] = [];
    for (let heading: Heading | null = outOfWall(spec); heading && legs.length < MAX_LEGS; ) {
      const open: Reached = reach(world, heading, (tile) => !isSeeThrough(tile));
      const { body, hit } = firstBody(world, open);
      const turns = body?.build.kind === 'mirror' && !mirrors.includes(body);
      legs.push({ from: open.from, to: hit?.point ?? open.to });
      if (body && spec.burns && body.build.kind === 'robot') lose(world, body, 'laser');
      if (body ? !turns : open.portal === null) return { legs, endsOn: body ? 'body' : 'wall' };
      if (body) mirrors.push(body);
      heading = body
        ? { from: body.position, direction: times(direction(body.angle), body.mirrored ? -1 : 1) }
        : onward(open);
    }
    return { legs, endsOn: 'nothing' };
  },
});

function firstBody(world: World, { from, direction, length }: Reached): { body?: Body; hit?: Hit } {
  let first: { body?: Body; hit?: Hit } = {};
  for (const body of world.state.bodies) {
    if (Math.abs(cross(direction, sub(body.position, from))) > outerRadius(body)) continue;
    const hit = hitShape({ from, direction, reach: first.hit?.distance ?? length }, cornersOf(body));
    if (hit) first = { body, hit };
  }
  return first;
}
