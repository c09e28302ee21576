import { applyCommand, type Command } from './commands.ts';
import { closePair, lose } from './elements/loss.ts';
import { moveWithPlatforms } from './elements/portal-platforms.ts';
import { applyElementForces, updateElements } from './elements/update.ts';
import type { Level } from './model/level.ts';
import { bodyOf, copyForNextTick, type State } from './model/state.ts';
import { ejectFromChangedPortals } from './motion/eject.ts';
import { freeWedged } from './motion/wedged.ts';
import { updateFooting } from './player/footing.ts';
import { checkHold, useGrip } from './player/grab.ts';
import { useGun } from './player/gun.ts';
import { type Input, isPressed } from './player/input.ts';
import { pullLoads } from './player/substeps.ts';
import { usedInput } from './player/used-input.ts';
import { walk } from './player/walk.ts';
import { applySandboxCommand } from './sandbox/apply.ts';
import { pullTether } from './sandbox/tether.ts';
import { worldOf } from './world.ts';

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
  const state = copyForNextTick(previous);
  for (const command of commands) applyCommand(level, state, command);
  const world = worldOf(level, state);

  for (const robot of state.robots) {
    const input = usedInput(robot, inputs[robot.seat]);
    if (isPressed(input, 'respawn')) lose(world, bodyOf(state, robot.seat), 'recall');
    if (input.order) applySandboxCommand(world, robot, input.order);
    if (isPressed(input, 'close')) closePair(world, robot);
    useGun(world, robot, input);
    useGrip(world, robot, input);
    walk(world, robot, input);
  }
  if (commands.length > 0 || state.events.some(({ type }) => type === 'shot')) {
    ejectFromChangedPortals(world, state.startTick === previous.startTick ? worldOf(level, previous).open : []);
  }

  applyElementForces(world);
  for (const robot of state.robots) pullTether(world, robot);
  pullLoads(world);
  moveWithPlatforms(world);
  freeWedged(world);
  for (const robot of state.robots) {
    updateFooting(world, robot);
    checkHold(world, robot);
  }
  updateElements(world);
  return state;
}
