// The world and the rules of elements refer to each other, so their types share a file.

import type { JointRule, Load } from '../engine/solver-body.ts';
import type { Problem } from '../files/problems.ts';
import type { FaceOf, Slab } from '../level/faces.ts';
import type { Mount } from '../level/mount.ts';
import type { Surface } from '../level/surfaces.ts';
import type { Grid, Material } from '../level/tiles.ts';
import type { Veil } from '../level/veil.ts';
import type { Wall } from '../level/wall.ts';
import type { Region, Vec } from '../maths/vec.ts';
import type { CutWalls } from '../portals/cut.ts';
import type { OpenPortal, Portal } from '../portals/portal.ts';
import type { Body } from './body.ts';
import type { Element, ElementStatus } from './element.ts';
import type { JointEnd } from './joint.ts';
import type { Level } from './level.ts';
import type { Robot } from './robot.ts';
import type { State } from './state.ts';
import type { StatusCache } from './status-cache.ts';

/** A level's portals as the guns have left them, and its walls with the open ones cut out. */
export interface Layout {
  readonly portals: readonly Portal[];
  readonly open: readonly OpenPortal[];
  readonly walls: CutWalls;
  /** It passes from each of a game's layouts to the next. */
  readonly cache: StatusCache;
}

/** One thing pressing on a body. */
export interface Push {
  readonly body: Body;
  /** Null for a wall. */
  readonly by: Body | null;
  /** The way that the body is pushed, as seen from its centre's side of any portal. */
  normal: Vec;
  readonly surface: Surface;
  /** Of a wall that moves as the body sees it: a platform's, or any that it meets through a moving pair. */
  velocity?: Vec | undefined;
  /** Whether it could come from the edge of a portal that the body is in, and not from something that blocks the portal. */
  readonly mayBeRim: boolean;
}

/** A state in its level, with what follows from the two. It lasts for one tick or one query, and is never stored. */
export interface World extends Layout {
  readonly level: Level;
  readonly state: State;
  readonly kindOf: KindOf;
  /** The solid parts of elements. */
  readonly barriers: readonly Wall[];
  /** Both sides of each stretch of light bridge. */
  readonly bridges: readonly Wall[];
  /** The bodies that a wind or a drag holds up in this tick. */
  readonly aloft: Body[];
  /** Copies of fast bodies between their substeps, a list for each instant, so that none slips through a fizzler unseen. */
  readonly trail: Body[][];
  /** What pressed on each body in its latest substep. */
  readonly pushes: Push[];
  /** What each joint has carried since the tick began, by element. */
  readonly loads: (Load | undefined)[];
}

/** A world whose fields may be replaced, as the platforms move. */
export type ChangingWorld = { -readonly [Field in keyof World]: World[Field] };

/** It shares every part. Written out, like `copyBody`, for speed. */
export function copyWorld(world: World): ChangingWorld {
  const { level, state, kindOf, portals, open, walls, cache, barriers, bridges, aloft, trail, pushes, loads } = world;
  return { level, state, kindOf, portals, open, walls, cache, barriers, bridges, aloft, trail, pushes, loads };
}

/** Looks up an element's rules. It is passed down to the layers that the registry imports, which cannot import it. */
export type KindOf = (element: Element) => ElementRules<Element, ElementStatus>;

/** What an element can see of the game when it is updated. */
interface UpdateContext {
  readonly world: World;
  /** Its place in the level's list of elements. */
  readonly index: number;
  /** Whether any of its inputs was on at the end of the last tick. The lag gives a loop of wires a defined result. */
  readonly powered: boolean;
  /** Whether it is powered, or has no inputs to wait for. */
  readonly isRunning: boolean;
  /** Which elements were on at the end of the last tick. */
  readonly signals: readonly boolean[];
}

/** What an element's own checks can see of a level that is being loaded. */
interface CheckContext {
  readonly elements: readonly Element[];
  readonly index: number;
  readonly grid: Grid;
  readonly kindOf: KindOf;
}

/**
 * How one type of element behaves. `Spec` is its entry in the level file, and `Status` the plain data that it keeps in
 * the state. A type supplies only the members that apply to it.
 */
export interface ElementRules<Spec, Status> {
  readonly start: Status;
  /** Takes the place of `start` where that depends on the level. */
  begin?(spec: Spec, level: Level): Status;
  /** What is wrong with it that its schema can't tell. Paths are within the element. */
  check?(spec: Spec, context: CheckContext): Problem[];
  /** What it does to the bodies before they move. */
  act?(spec: Spec, status: Status, world: World): void;
  /** The status for the next tick, once the bodies have moved. */
  update?(spec: Spec, status: Status, context: UpdateContext): Status;
  /**
   * Where it senses bodies. Give this only if `update` does nothing while the status is `start` and no body is near there,
   * for it is then skipped.
   */
  senses?(spec: Spec): Region;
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
  /** The slab that stops only one colour or time of day. */
  veil?(spec: Spec, index: number): Veil;
  /** These two let a robot use it with the grab key: `handle` is where the robot reaches, and `use` is what happens. */
  handle?(spec: Spec): Vec;
  use?(spec: Spec, robot: Robot, world: World, index: number): void;
  /** Whether a robot that uses it can walk off with its `cable`. */
  readonly hasCable?: true;
  /** Whether it traces a beam through the level. That is costly, so a level may have only so many. */
  readonly isEmitter?: true;
  /** The moving body that it starts as. */
  body?(spec: Spec, index: number): Body;
  portals?(spec: Spec, status: Status, index: number, level: Level, faceOf: FaceOf): Portal[];
  /** Makes it a platform, whose sides portals can be on. */
  slab?(spec: Spec, status: Status): Slab;
  /** The parts that must lie flat on a wall. No portal can be shot there, unless `wallMaterial` allows it. */
  mounts?(spec: Spec): Mount[];
  /** What the wall that it is mounted on counts as, for shots. */
  wallMaterial?(status: Status): Material;
  /** These two make it a joint: `jointEnds` says what it connects, and `joint` how it behaves, given the starting pose. */
  jointEnds?(spec: Spec): readonly [JointEnd, JointEnd];
  joint?(spec: Spec, start: { readonly length: number; readonly angle: number }): JointRule;
  /** The space that it needs at the start, as corners in level coordinates. */
  outline?(spec: Spec): Vec[];
  /** Makes it a place where robots start. A level needs one. */
  startPoint?(spec: Spec): Vec;
  /** Where a robot comes back, while this element is its `checkpoint`. */
  respawnPoint?(spec: Spec): Vec;
  /** Undoes what it did to the robot of a player who has left, so that the next one in that seat starts afresh. */
  releaseSeat?(seat: number, level: Level, state: State): void;
  /** Whether it can solve the level. A level with no such element is a sandbox. */
  readonly isGoal?: true;
  /** Whether it is only there to be seen or read. A level plays the same without it. */
  readonly isCosmetic?: true;
  /** What a replay stores of a status, if that is not all of it. `statusSchema` must read it back. */
  toStored?(status: Status): unknown;
  /** Whether a stored status makes sense in a level, where `statusSchema` alone can't tell. */
  fitsLevel?(status: Status, level: Level): boolean;
}
