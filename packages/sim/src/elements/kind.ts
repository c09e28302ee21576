import type * as z from 'zod';
import type { Body } from '../bodies/body.ts';
import type { JointRule } from '../engine/piece.ts';
import type { Problem } from '../files/problems.ts';
import type { Fastening } from '../level/joints.ts';
import type { Level } from '../level/level.ts';
import type { Mount } from '../level/mount.ts';
import type { Grid } from '../level/tiles.ts';
import type { Wall } from '../level/wall.ts';
import type { Vec } from '../maths/vec.ts';
import type { Robot } from '../player/robot.ts';
import type { Portal } from '../portals/portal.ts';
import type { World } from '../world.ts';
import type { Element } from './registry.ts';

/** What an element can see of the game when it is updated. */
interface Surroundings {
  readonly world: World;
  /** Its place in the level's list of elements. */
  readonly index: number;
  /** Whether any of its inputs was on at the end of the last tick. The lag gives a loop of wires a defined result. */
  readonly powered: boolean;
  /** Whether it is powered, or has no inputs to wait for. */
  readonly isRunning: boolean;
  /** Which elements were on then. */
  readonly signals: readonly boolean[];
}

/** What an element's own checks can see of a level that is being loaded. */
interface Draft {
  readonly elements: readonly Element[];
  readonly index: number;
  readonly grid: Grid;
}

/**
 * Everything that the simulation knows about one type of element. `Spec` is its entry in the level file, and `Status`
 * the plain data that it keeps in the state. A type supplies only the parts that apply to it.
 */
export interface Kind<Spec, Status> {
  readonly start: Status;
  /** Takes the place of `start` where that depends on the level. */
  begin?(spec: Spec, level: Level): Status;
  /** What is wrong with it that its schema can't tell. Paths are within the element. */
  check?(spec: Spec, draft: Draft): Problem[];
  /** What it does to the bodies before they move. */
  act?(spec: Spec, status: Status, world: World): void;
  /** The status for the next tick, once the bodies have moved. */
  update?(spec: Spec, status: Status, around: Surroundings): Status;
  /** Makes it a switch that other elements can list in their `inputs`. */
  signal?(status: Status): boolean;
  /** Its status at a share of the way from one tick to the next, if it moves. */
  between?(before: Status, after: Status, share: number): Status;
  /** Its solid parts, which stop everything. */
  barriers?(spec: Spec, status: Status, index: number): Wall[];
  /** The parts that stop only shots. */
  screens?(spec: Spec, status: Status, index: number): Wall[];
  /** The parts that stop only bodies. */
  bridges?(spec: Spec, status: Status, index: number): Wall[];
  /** Together these let a robot work it with the grab key: where it reaches for, and what comes of that. */
  handle?(spec: Spec): Vec;
  use?(spec: Spec, robot: Robot, world: World, index: number): void;
  /** Whether it sends something through the level, which is costly enough to be limited. */
  readonly isEmitter?: true;
  /** The moving body that it starts as. */
  body?(spec: Spec, index: number): Body;
  portals?(spec: Spec, status: Status, index: number, level: Level): Portal[];
  /** The parts that must lie flat on a wall. No portal can be shot there. */
  mounts?(spec: Spec): Mount[];
  /** Together these make it a joint: what its ends are fastened to, and what it does given how they start. */
  fastenings?(spec: Spec): readonly [Fastening, Fastening];
  joint?(spec: Spec, start: { readonly length: number; readonly angle: number }): JointRule;
  /** The room that it needs at the start, as corners in level coordinates. */
  outline?(spec: Spec): Vec[];
}

const [ON, OFF] = [{ on: true }, { on: false }];

/** The status of a plain switch. An update that gives the very same status again spares the tick much work. */
export const switched = (on: boolean): { readonly on: boolean } => (on ? ON : OFF);

export function defineKind<Schema extends z.ZodObject, Status>(
  schema: Schema,
  kind: Kind<z.output<Schema>, Status>,
): Kind<z.output<Schema>, Status> & { readonly schema: Schema } {
  return { ...kind, schema };
}
