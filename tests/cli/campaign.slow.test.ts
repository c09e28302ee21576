import { CHAMBERS, playersOf } from '@throughline/campaign';
import { formatHash, hashState, readInputs, readLevel, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { JSON_FORMAT } from '../../apps/cli/src/simulation/json-format.ts';
import { run } from '../../apps/cli/src/simulation/run.ts';
import { json } from '../support/throughline.ts';
import { expectKeysOfManual } from './events.ts';
import { inputsFile, scriptOf } from './inputs.ts';

test('every chamber is solved, and neither part of a co-op solution gets out alone', async () => {
  // chambers.slow.test.ts makes the lone player's search, briefly.
  expect(await json('check', '--campaign', '--lone-ticks', '0')).toEqual(
    CHAMBERS.map((chamber) => ({
      id: chamber.id,
      name: chamber.level.file.name,
      players: playersOf(chamber),
      solved: true,
      ticks: expect.any(Number),
      reachedExitAlone: playersOf(chamber) === 1,
      faults: [],
    })),
  );
});

// In this process, because a new one would spend most of its time compiling the simulation.
test.each(CHAMBERS)('$id is solved by simulate from an inputs file, as it is in the game', (chamber) => {
  const { players, state } = scriptOf(chamber);
  const level = readLevel(JSON.stringify(chamber.level.file));
  const scripts = readInputs(JSON.stringify(inputsFile(players)));
  const result = JSON.parse([...run(level, scripts, state.tick, JSON_FORMAT, step)].join(''));
  expectKeysOfManual(result.events);
  expect(result).toMatchObject({ solved: true, hash: formatHash(hashState(state)) });
});
