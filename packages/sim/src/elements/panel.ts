import * as z from 'zod';
import { id, mountFields, switchIds, toVec } from '../level/fields.ts';
import { spansOverlap, type WallSpan } from '../level/mount.ts';
import { tileAt } from '../level/tiles.ts';
import { addTimes, leftOf } from '../maths/vec.ts';
import { canBeFaced } from '../model/portal-walls.ts';
import { defineKind } from './kind.ts';
import { closePortals } from './loss.ts';
import { outOfWall, ownMount } from './mounted.ts';
import { type SwitchStatus, switched, switchStatus } from './status.ts';

const schema = z.strictObject({
  type: z.literal('panel'),
  id,
  ...mountFields,
  width: z.number().min(0.5).max(32).default(2).describe('In metres'),
  inputs: switchIds.describe('The ids of the switches that turn it from metal to portal wall'),
});

/** Metres between the points behind a panel whose tiles are checked, and into the wall. No tile is missed. */
const [PROBE_PITCH, PROBE_DEPTH] = [0.25, 0.05];

/** A stretch of wall that takes portals while it is on, and is metal while it is off. */
export const panel = defineKind(
  schema,
  switchStatus,
)({
  purpose: 'A stretch of wall that takes portals only while a switch is on.',
  example: { at: [1, 3], facing: 0, inputs: ['switch'] },
  start: { on: false },
  mounts: ownMount,
  wallMaterial: ({ on }) => (on ? 'panel' : 'metal'),
  check(spec, { grid }) {
    const { direction } = outOfWall(spec);
    const behind = addTimes(toVec(spec.at), direction, -PROBE_DEPTH);
    const probes = Math.ceil(spec.width / PROBE_PITCH);
    const [unfit] = Array.from({ length: probes }, (_, probe) => {
      const { x, y } = addTimes(behind, leftOf(direction), spec.width * ((probe + 0.5) / probes - 0.5));
      return tileAt(grid, Math.floor(x), Math.floor(y));
    }).filter((tile) => tile && !canBeFaced(tile.material));
    return unfit ? [{ path: [], cause: `must lie on metal or panel tiles, but lies on ${unfit.material}` }] : [];
  },
  update(_spec, { on }, { world, index, powered }): SwitchStatus {
    if (on && !powered) {
      const span = world.level.wallSpans[index]?.[0] as WallSpan;
      for (const robot of world.state.robots) closePortals(world, robot, (placement) => spansOverlap(placement, span));
    }
    return switched(powered);
  },
});
