import type { Tweaks } from './level/settings.ts';
import { length, type Vec } from './maths/vec.ts';
import { type Body, type BodyDef, isAsleep, massOf } from './model/body.ts';
import type { ElementStatus } from './model/element.ts';
import type { GameEvent } from './model/events.ts';
import type { Level } from './model/level.ts';
import type { Robot } from './model/robot.ts';
import type { State } from './model/state.ts';
import type { World } from './model/world.ts';
import type { Carried } from './pair-rules/fields.ts';
import { aimDirection } from './player/input.ts';
import { withinReach } from './player/reach.ts';
import { type Stance, stanceOf, usualStance } from './player/throw.ts';
import { aimOf, type LatestInputs } from './player/used-input.ts';
import type { Portal } from './portals/portal.ts';
import { worldOf } from './world.ts';

export interface SceneBody extends Carried {
  readonly id: number;
  readonly kind: BodyDef['kind'];
  readonly position: Vec;
  readonly velocity: Vec;
  readonly angle: number;
  /** Metres from side to side, at its present scale. */
  readonly size: number;
  /** Its length over its `size`. */
  readonly aspect: number;
  readonly scale: number;
  /** Kilograms, at its present scale. */
  readonly mass: number;
  /** Whether it touches nothing, and hangs from nothing. */
  readonly isFlying: boolean;
  readonly crossings: number;
  readonly lastPortal: number | null;
}

export interface SceneRobot {
  readonly seat: number;
  /** A unit vector. */
  readonly aim: Vec;
  readonly grounded: boolean;
  /** The body that it holds, and the portal that it holds it through. */
  readonly hold: { readonly body: number; readonly via: number | null } | null;
  /** The velocity of the platform on which it carries a load, which a throw would keep. A replay leaves it out. */
  readonly ride?: Vec;
  /** How it would throw its load, where being `grounded` or not would mislead. */
  readonly stance?: Stance;
  /** The body that it would pick up. */
  readonly canGrab: number | null;
  /** The element whose button or plug it would work. */
  readonly canUse: number | null;
  /** The portal frame whose cable it carries. */
  readonly cable: number | null;
  readonly checkpoint: number | null;
  readonly tether: Robot['tether'];
}

/** What there is to see and hear at one tick, as plain data. A renderer needs only this and the level. */
export interface Scene {
  readonly tick: number;
  readonly startTick: number;
  readonly solvedTick: number | null;
  readonly shots: number;
  readonly bodies: readonly SceneBody[];
  readonly robots: readonly SceneRobot[];
  readonly portals: readonly Portal[];
  readonly statuses: readonly ElementStatus[];
  /** `tweaked` gives the level that these make. */
  readonly tweaks: Tweaks | null;
  readonly events: readonly GameEvent[];
}

/** A state has no aim for an empty-handed robot, so that comes from `latest`. Without it, the robot aims along +x. */
export function sceneOf(level: Level, state: State, latest: LatestInputs = []): Scene {
  const world = worldOf(level, state);
  const { tick, startTick, solvedTick, shots, statuses, events } = state;
  return {
    tick,
    startTick,
    solvedTick,
    shots,
    bodies: state.bodies.map(sceneBodyOf),
    robots: state.robots.map((robot) => sceneRobotOf(world, robot, aimOf(robot, latest))),
    portals: world.portals,
    statuses,
    tweaks: state.tweaks,
    events,
  };
}

function sceneRobotOf(world: World, robot: Robot, aim: number): SceneRobot {
  const found = robot.hold ? null : withinReach(world, robot, aim);
  const grounded = robot.footing !== null;
  const seen: { -readonly [Field in keyof SceneRobot]: SceneRobot[Field] } = {
    seat: robot.seat,
    aim: aimDirection(aim),
    grounded,
    hold: robot.hold && { body: robot.hold.body, via: robot.hold.via },
    canGrab: found && 'body' in found ? found.body.id : null,
    canUse: found && 'element' in found ? found.element : null,
    cable: robot.cable,
    checkpoint: robot.checkpoint,
    tether: robot.tether,
  };
  if (robot.hold === null) return seen;
  const stance = stanceOf(world, robot);
  if (length(robot.ride) > 0) seen.ride = robot.ride;
  if (stance !== usualStance(grounded)) seen.stance = stance;
  return seen;
}

/** Written out, like `copyBody`, for speed. */
function sceneBodyOf(body: Body): SceneBody {
  const { id, build, scale, position, velocity, angle, crossings, lastPortal } = body;
  const { kind, aspect } = build;
  const size = build.size * scale;
  const mass = massOf(body);
  // `owed` is zero unless the solver has just moved the body, which means that it touched something.
  const isFlying = body.owed === 0 && !isAsleep(body);
  return {
    id,
    kind,
    position,
    velocity,
    angle,
    size,
    aspect,
    scale,
    mass,
    isFlying,
    crossings,
    lastPortal,
    down: body.down,
    mirrored: body.mirrored,
    pace: body.pace,
    colour: body.colour,
    hourShift: body.hourShift,
  };
}
