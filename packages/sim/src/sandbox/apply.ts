import { freeSpaceNear } from '../bodies/free-space.ts';
import { ROUNDING } from '../bodies/straddle.ts';
import { lose } from '../elements/loss.ts';
import { elementSchema, kindOf } from '../elements/registry.ts';
import { gunsWith, tweak } from '../elements/tweaking.ts';
import { toVec } from '../level/fields.ts';
import { BLOCK_LETTERS, isSolidAt } from '../level/tiles.ts';
import { LIMITS } from '../limits.ts';
import { boxAround } from '../maths/box.ts';
import type { Body } from '../model/body.ts';
import type { Denial } from '../model/events.ts';
import { faceFinder, gunOf } from '../model/layout.ts';
import { surfacesOf } from '../model/portal-walls.ts';
import type { Robot } from '../model/robot.ts';
import { type SandboxCommand, SPAWNABLES, type Spawnable } from '../model/sandbox-command.ts';
import { addBody } from '../model/state.ts';
import { tweaked } from '../model/tweaks.ts';
import type { World } from '../model/world.ts';
import { copyTunableRules } from '../pair-rules/effects.ts';
import { letGoThrough } from '../player/grab.ts';
import type { Placement } from '../portals/portal.ts';

type CommandOf<Type extends SandboxCommand['type']> = Extract<SandboxCommand, { readonly type: Type }>;

/** Metres by which a new thing is moved to get it clear of the walls. The longest needs 2. */
const SPAWN_SLACK = 2.5;

/** Ticks between paint commands. Each has the whole level traced again, which is too costly for every tick. */
export const PAINT_COOLDOWN_TICKS = 10;

/** Applies a player's sandbox command, or emits a `denied` event with the reason. Outside a sandbox it does nothing. */
export function applySandboxCommand(world: World, robot: Robot, command: SandboxCommand): void {
  if (!world.level.isSandbox) return;
  const why = attempt(world, robot, command);
  if (why) world.state.events.push({ type: 'denied', body: robot.seat, why });
}

function attempt(world: World, robot: Robot, command: SandboxCommand): Denial | null {
  const body = 'body' in command ? world.state.bodies.find(({ id }) => id === command.body) : undefined;
  switch (command.type) {
    case 'spawn':
      return spawn(world, command);
    case 'delete':
      if (body?.build.isJointed) return 'jointed';
      if (body && body.build.kind !== 'robot') lose(world, body, 'recall');
      return null;
    case 'drag':
      if (body && (body.build.kind !== 'robot' || body.id === robot.seat)) {
        const crossings = robot.tether?.body === body.id ? robot.tether.crossings : body.crossings;
        robot.tether = { body: body.id, to: toVec(command.to), crossings };
      }
      return null;
    case 'release':
      robot.tether = null;
      return null;
    case 'gun':
      return setGun(world, robot, command);
    case 'gravity':
      tweak(world, { gravity: command.gravity });
      return null;
    case 'paint':
      return paint(world, command);
  }
}

export function spawnableBody(thing: Spawnable, at: readonly [number, number], id: number): Body {
  const element = elementSchema.parse({ ...SPAWNABLES[thing], at });
  return kindOf(element).body?.(element, id) as Body;
}

function spawn(world: World, { thing, at }: CommandOf<'spawn'>): Denial | null {
  const { level, state } = world;
  if (state.bodies.length - state.robots.length >= LIMITS.movingBodies) return 'limit';
  const body = spawnableBody(thing, at, level.file.elements.length + state.spawned);
  const place = isSolidAt(level.grid, body.position)
    ? null
    : freeSpaceNear(world, body, body.position, SPAWN_SLACK, true);
  if (place === null) return 'room';
  addBody(state, { ...body, position: place });
  state.spawned += 1;
  state.events.push({ type: 'spawn', body: body.id });
  return null;
}

/** An end whose width changes is closed, since it may no longer fit where it is. */
function setGun(world: World, robot: Robot, command: CommandOf<'gun'>): null {
  const { widths } = command;
  const gun = copyTunableRules(command, { ...gunOf(world.level, robot.seat), widths });
  keepPortals(robot, ({ width }, end) => width === widths[end]);
  letGoThrough(world, robot.seat);
  tweak(world, { guns: gunsWith(world.level, robot.seat, gun) });
  return null;
}

function paint(world: World, { tile, from, to }: CommandOf<'paint'>): Denial | null {
  const { state } = world;
  if (state.tick - (state.paintedTick ?? -Infinity) < PAINT_COOLDOWN_TICKS) return 'busy';
  state.paintedTick = state.tick;
  const box = boxAround(toVec(from), toVec(to), 0);
  const touches = (cell: number, low: number, high: number): boolean => Math.floor(low) <= cell && cell <= high;
  const rows = world.level.file.rows.map((row, index, { length }) => {
    if (!touches(length - 1 - index, box.bottom, box.top)) return row;
    const isPainted = (letter: string, x: number): boolean =>
      touches(x, box.left, box.right) && BLOCK_LETTERS.some((block) => block === letter);
    return Array.from(row, (letter, x) => (isPainted(letter, x) ? tile : letter)).join('');
  });
  const level = tweaked(world.level, { ...state.tweaks, rows });
  const isOnPanel = ({ face, from, to }: Placement): boolean =>
    surfacesOf({ level, statuses: state.statuses, kindOf }, faceFinder(level, state.statuses, kindOf)(face)).some(
      (span) => span.material === 'panel' && span.from < from + ROUNDING && to < span.to + ROUNDING,
    );
  for (const robot of state.robots) keepPortals(robot, isOnPanel);
  tweak(world, { rows });
  return null;
}

function keepPortals(robot: Robot, stays: (placement: Placement, end: number) => boolean): void {
  const [a, b] = robot.portals;
  robot.portals = [a && stays(a, 0) ? a : null, b && stays(b, 1) ? b : null];
}
