import {
  checkForRoom,
  inputsFileOf,
  RULES_VERSION,
  solutionStates,
  startState,
  step,
  writeLevel,
} from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { CHAMBERS } from '../chambers/index.ts';
import { jittered } from '../jitter.ts';
import { Pilot } from '../pilot.ts';
import { playSolution } from '../play.ts';
import { parFrom, scoreOf } from '../score.ts';
import { crowdedSeats, hiddenSigns } from '../testing/layout.ts';
import { STARTER_PACK } from './index.ts';
import { ROUTES } from './testing/routes.ts';

/** What the pilots press, as a recorded solution. */
function record(chamber) {
  const pilots = chamber.solution.map((_, seat) => new Pilot(chamber, seat));
  const seats = pilots.map(() => []);
  let state = startState(chamber.level, [...pilots.keys()]);
  while (state.solvedTick === null && state.tick < 3600) {
    const inputs = pilots.map((pilot) => pilot.next(state));
    for (const [seat, input] of inputs.entries()) seats[seat].push(input);
    state = step(chamber.level, state, inputs);
  }
  return { ...inputsFileOf(seats), rules: RULES_VERSION };
}

const scoreBy = (level, solution) => solution && scoreOf([...solutionStates(level, solution)].at(-1));

describe.each(STARTER_PACK.levels)('$id', ({ id, level }) => {
  const chamber = { id, level, solution: ROUTES[id] };

  test('its recorded solution solves it (if not, `-u` records it again)', async () => {
    const solution = scoreBy(level, level.file.solution) ? level.file.solution : record(chamber);
    const score = scoreBy(level, solution);
    expect(score).not.toBeNull();
    const par = solution === level.file.solution ? level.file.par : parFrom(score);
    await expect(writeLevel({ ...level.file, par, solution })).toMatchFileSnapshot(`${id}.json`);
  });

  test('it forgives human error, fits a room, and is not in the campaign', () => {
    expect(playSolution(jittered(chamber, 1)).stuck).toEqual([]);
    expect([checkForRoom(level), crowdedSeats(level), hiddenSigns(level)]).toEqual([[], [], []]);
    expect(CHAMBERS.filter(({ level: { file } }) => file.name === level.file.name)).toEqual([]);
  });
});
