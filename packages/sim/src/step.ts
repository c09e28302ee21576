import { moveBodies } from './bodies/motion.ts';
import { freeWedged } from './bodies/wedged.ts';
import { type Command, obey } from './commands.ts';
import { type ElementStatus, kindOf } from './elements/registry.ts';
import { wiringOf } from './elements/wiring.ts';
import type { Level } from './level/level.ts';
import { feelFooting } from './player/footing.ts';
import { checkHold, useGrip } from './player/grab.ts';
import { useGun } from './player/gun.ts';
import { IDLE, type Input } from './player/input.ts';
import { walk } from './player/walk.ts';
import { clearMouths } from './portals/put-out.ts';
import { nextDraft, type State } from './state.ts';
import { type World, worldOf } from './world.ts';

/**
 * One tick of the whole game. It reads nothing but its arguments and changes none of them, and gives the same bits on
 * every JavaScript engine. `inputs` is indexed by seat; a robot with no input stands still.
 */
export function step(
  level: Level,
  previous: State,
  inputs: readonly (Input | null)[],
  commands: readonly Command[] = [],
): State {
  const state = nextDraft(previous);
  for (const command of commands) obey(level, state, command);
  const world = worldOf(level, state);

  for (const robot of state.robots) {
    const input = inputs[robot.seat] ?? { ...IDLE, aim: robot.aim };
    robot.aim = input.aim;
    useGun(world, robot, input);
    useGrip(world, robot, input);
    walk(world, robot, input);
  }
  if (commands.length > 0 || state.events.some(({ type }) => type === 'shot')) {
    clearMouths(world, state.startTick === previous.startTick ? worldOf(level, previous).open : []);
  }

  moveBodies(world);
  freeWedged(world);
  for (const robot of state.robots) {
    feelFooting(world, robot);
    checkHold(world, robot);
  }
  state.statuses = updateElements(world);
  return state;
}

function updateElements(world: World): ElementStatus[] {
  const { level, state } = world;
  const { powered } = wiringOf(level, state.statuses);
  return level.file.elements.map((element, index) => {
    const status = state.statuses[index] as ElementStatus;
    return kindOf(element).update?.(element, status, { world, index, powered: powered[index] === true }) ?? status;
  });
}
