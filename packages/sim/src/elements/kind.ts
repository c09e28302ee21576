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
import type { StatusOf } from './status.ts';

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
 * How one type of element behaves. `Spec` is its entry in the level file, and `Status`
 * the plain data that it keeps in the state. A type supplies only the parts that apply to it.
 */
export interface ElementRules<Spec, Status> {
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
  /** Whether a robot that uses it can walk off with its `cable`. */
  readonly hasCable?: true;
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
  /** Makes it a place where robots start. A level needs one. */
  startPoint?(spec: Spec): Vec;
  /** Where a robot comes back, while this element is its `checkpoint`. */
  respawnPoint?(spec: Spec): Vec;
  /** Whether it can solve the level. A level with no such element is a sandbox. */
  readonly isGoal?: true;
  /** What a replay stores of a status, if that is not all of it. `statusSchema` must read it back. */
  toStored?(status: Status): unknown;
  /** Whether a stored status makes sense in a level, where `statusSchema` alone can't tell. */
  fitsLevel?(status: Status, level: Level): boolean;
}

/** Everything about one type of element. */
export interface ElementKind<Spec, Status> extends ElementRules<Spec, Status> {
  /** What it is for, in one line for someone who is building a level. */
  readonly purpose: string;
  /** Checks a status that a replay has stored. */
  readonly statusSchema: z.ZodType<Status>;
}

type Definition<Schema extends z.ZodObject, Status> = Omit<ElementKind<z.output<Schema>, Status>, 'statusSchema'> & {
  /** Its fields in a level file, for the room of examples.test.ts, which plays every type of element. */
  readonly example: Omit<z.input<Schema>, 'type'>;
};

type Defined<Schema extends z.ZodObject, Status> = Definition<Schema, Status> & {
  readonly schema: Schema;
  readonly statusSchema: z.ZodType<Status>;
};

/**
 * `schema` describes the element's entry in a level file, and `statusSchema` what it keeps in the state. The rules come in
 * a second call, so that the type follows from the schemas alone. Rules may then use `Element`, which includes that type.
 */
export function defineKind<Schema extends z.ZodObject, StatusSchema extends z.ZodType>(
  schema: Schema,
  statusSchema: StatusSchema,
): (definition: Definition<Schema, StatusOf<StatusSchema>>) => Defined<Schema, StatusOf<StatusSchema>> {
  return (definition) => ({ ...definition, schema, statusSchema: statusSchema as z.ZodType<StatusOf<StatusSchema>> });
}
