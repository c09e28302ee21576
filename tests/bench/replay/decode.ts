// One block of a replay, read from its bytes, against the same ticks simulated.

import assert from 'node:assert';
import { Recorder, Replay } from '@throughline/replay';
import { LIMITS, loadLevel, startState, step, TICK_RATE } from '@throughline/sim';
import { deflate } from '../../../apps/server/src/replays/deflate.ts';
import { interleave } from '../measure.ts';

const BLOCK_TICKS = 5 * TICK_RATE;

/** As many cubes as a level may hold, which spin and bounce about one hall and never settle. */
export const CROWD = loadLevel({
  format: 1,
  rows: ['#'.repeat(412), ...Array(12).fill(`#${'.'.repeat(410)}#`), '#'.repeat(412)],
  elements: [
    { type: 'spawn', at: [3, 1.6] },
    ...Array.from({ length: LIMITS.movingBodies }, (_, index) => ({
      type: 'cube',
      at: [8 + 4 * index, 4 + (index % 8)],
      velocity: [(index % 4) - 1.5, 0],
      spin: 60,
      restitution: 1,
      friction: 0,
    })),
  ],
});

/** It takes the second block, because opening a replay decodes the first. `play` gives each tick's inputs. */
export function measureDecoding(level, seats, play) {
  const [pieces, inputLog] = [[], []];
  let [state, start] = [startState(level, seats), null];
  const info = { date: new Date().toISOString(), chamber: null };
  const recorder = new Recorder(level, state, info, (bytes) => pieces.push(bytes), { deflate });
  while (inputLog.length < 2 * BLOCK_TICKS) {
    if (inputLog.length === BLOCK_TICKS) start = state;
    inputLog.push(play());
    state = step(level, state, inputLog.at(-1));
    recorder.record({ inputs: inputLog.at(-1), commands: [] }, state);
  }
  recorder.finish();
  const bytes = Buffer.concat(pieces);
  const opened = (read) => () => {
    const replay = new Replay(bytes);
    return () => assert(read(replay).tick === state.tick);
  };
  const times = interleave(
    {
      simulate: () => () => inputLog.slice(BLOCK_TICKS).reduce((now, inputs) => step(level, now, inputs), start),
      decode: opened((replay) => replay.momentAt(replay.ticks - 0.5).after),
      play: opened((replay) => {
        for (let tick = BLOCK_TICKS + 1; tick < replay.ticks; tick++) replay.sceneAt(tick);
        return replay.sceneAt(replay.ticks);
      }),
    },
    { rounds: 31, warmUp: 20 },
  );
  return {
    moving: state.bodies.filter(({ velocity }) => velocity.x !== 0 || velocity.y !== 0).length,
    decodeMs: times.ms('decode'),
    decodeSpeedup: times.ratio('simulate', 'decode'),
    playSpeedup: times.ratio('simulate', 'play'),
  };
}
