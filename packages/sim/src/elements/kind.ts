import type * as z from 'zod';
import type { Body } from '../bodies/body.ts';
import type { JointRule } from '../engine/piece.ts';
import type { Fastening } from '../level/joints.ts';
import type { Level } from '../level/level.ts';
import type { Mount } from '../level/mount.ts';
import type { Wall } from '../level/wall.ts';
import type { Vec } from '../maths/vec.ts';
import type { Portal } from '../portals/portal.ts';
import type { World } from '../world.ts';

/** What an element can see of the game when it is updated. */
interface Surroundings {
  readonly world: World;
  /** Its place in the level's list of elements. */
  readonly index: number;
  /** Whether any of its inputs was on at the end of the last tick. The lag gives a loop of wires a defined result. */
  readonly powered: boolean;
}

/**
 * Everything that the simulation knows about one type of element. `Spec` is its entry in the level file, and `Status`
 * the plain data that it keeps in the state. A type supplies only the parts that apply to it.
 */
export interface Kind<Spec, Status> {
  readonly start: Status;
  /** The status for the next tick, once the bodies have moved. */
  update?(spec: Spec, status: Status, around: Surroundings): Status;
  /** Makes it a switch that other elements can list in their `inputs`. */
  signal?(status: Status): boolean;
  /** Its solid parts, which stop bodies and shots. */
  walls?(spec: Spec, status: Status, index: number): Wall[];
  /** The moving body that it starts as. */
  body?(spec: Spec, index: number): Body;
  portals?(spec: Spec, index: number, level: Level): Portal[];
  /** The parts that must lie flat on a wall. No portal can be shot there. */
  mounts?(spec: Spec): Mount[];
  /** Together these make it a joint: what its ends are fastened to, and what it does given how they start. */
  fastenings?(spec: Spec): readonly [Fastening, Fastening];
  joint?(spec: Spec, start: { readonly length: number; readonly angle: number }): JointRule;
  /** The room that it needs at the start, as corners in level coordinates. */
  outline?(spec: Spec): Vec[];
}

export function defineKind<Schema extends z.ZodObject, Status>(
  schema: Schema,
  kind: Kind<z.output<Schema>, Status>,
): Kind<z.output<Schema>, Status> & { readonly schema: Schema } {
  return { ...kind, schema };
}
