// Two players mash every button in a random room, while the referee watches.

import { BUTTON, between, bodyOf, hashState, inputFrom, startState, step, sub, worldOf } from '../index.ts';
import { Dice } from './dice.ts';
import { referee } from './invariants.ts';
import { mashing, seeded } from './mayhem.ts';
import { randomRoom } from './random-room.ts';

/** Ticks in a rollback, and from the end of one to the end of the next. */
const ROLLBACK = { depth: 10, every: 100 };

/** A player respawns, and closes their portals, once in this many ticks. More often would leave few portals open. */
const RARE = 1000;

/** Adds the rare buttons to a mashed input, and aims some shots at a platform, which a wild shot seldom hits. */
function sharpened(dice, world, input, seat) {
  const pressed = input.pressed | (dice.oneIn(RARE) ? BUTTON.respawn : 0) | (dice.oneIn(RARE) ? BUTTON.close : 0);
  const sides = world.barriers.filter(({ velocity }) => velocity);
  if (!(pressed & BUTTON.fireA) || sides.length === 0) return { ...input, pressed };
  const { from, to } = dice.pick(...sides);
  const { aim } = inputFrom({ aim: sub(between(from, to, 0.5), bodyOf(world.state, seat).position) }, input.aim);
  return { ...input, pressed, aim };
}

/** Plays one room, and stops at the first tick that has faults. Returns those, each with its seed and tick. */
export function brawl(seed, ticks, tally, stepper = step) {
  const [level, dice] = [randomRoom(seed), new Dice(seeded(-seed))];
  const [judge, played] = [referee(level), []];
  let state = startState(level, [0, 1]);
  tally.room(level);
  for (const mashed of mashing(seed, ticks)) {
    const [before, world] = [state, worldOf(level, state)];
    const inputs = mashed.map((input, seat) => sharpened(dice, world, input, seat));
    state = stepper(level, before, inputs);
    played.push({ before, inputs });
    tally.tick(level, before, state);
    const faults = judge(state);
    if (state.tick % ROLLBACK.every === 0) {
      const recent = played.splice(0).slice(-ROLLBACK.depth);
      const saved = JSON.parse(JSON.stringify(recent[0].before));
      const again = recent.reduce((last, tick) => stepper(level, last, tick.inputs), saved);
      if (hashState(again) !== hashState(state)) faults.push('a rollback gave another hash');
      tally.add('ticks rolled back', ROLLBACK.depth);
    }
    if (faults.length > 0) return faults.map((fault) => `seed ${seed}, tick ${state.tick}: ${fault}`);
  }
  return [];
}
