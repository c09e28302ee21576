import assert from 'node:assert';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { chamberNamed } from '@throughline/campaign';
import { Recorder, Replay } from '@throughline/replay';
import { LIMITS, startState, step, TICK_RATE } from '@throughline/sim';
import { deflate } from '../../../apps/server/src/replays/deflate.ts';
import { seeded } from '../../../packages/sim/src/testing/mayhem.ts';
import { interleave } from '../measure.ts';
import { activePlayer } from '../network/halls.ts';
import { CROWD, measureDecoding } from './decode.ts';
import { measureListing } from './listing.ts';
import { measureOverhead } from './overhead.ts';

const MINUTE = 60 * TICK_RATE;
const { level } = chamberNamed('top-shelf');

/** Two players who never stop moving, aiming or shooting. `onMinute` is called after each. */
function recordMatch(minutes, write, onMinute = () => {}) {
  const players = [1, 2].map(activePlayer);
  let state = startState(level, [0, 1]);
  const recorder = new Recorder(level, state, { date: new Date().toISOString(), chamber: null }, write, {
    deflate,
  });
  for (let tick = 1; tick <= minutes * MINUTE; tick++) {
    const frame = { inputs: players.map((play) => play()), commands: [] };
    state = step(level, state, frame.inputs);
    recorder.record(frame, state);
    if (tick % MINUTE === 0) onMinute(tick / MINUTE);
  }
  recorder.finish();
}

function benchDecoding() {
  const crowd = measureDecoding(CROWD, [0], () => []);
  assert(crowd.moving >= LIMITS.movingBodies, 'the bodies must keep moving');
  const players = [1, 2].map(activePlayer);
  const chamber = measureDecoding(level, [0, 1], () => players.map((play) => play()));
  return {
    decodeMs: crowd.decodeMs,
    decodeSpeedup: crowd.decodeSpeedup,
    playSpeedup: crowd.playSpeedup,
    chamberDecodeSpeedup: chamber.decodeSpeedup,
    chamberPlaySpeedup: chamber.playSpeedup,
  };
}

function benchLongMatch() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  // The file goes outside the heap, so that only the recorder is weighed.
  const [file, heaps] = [Buffer.alloc(20e6), new Map()];
  let length = 0;
  const append = (bytes) => {
    file.set(bytes, length);
    length += bytes.length;
  };
  recordMatch(60, append, (minute) => {
    if (minute !== 10 && minute !== 60) return;
    collect();
    heaps.set(minute, getHeapStatistics().used_heap_size);
  });
  const pieces = [];
  recordMatch(1, (bytes) => pieces.push(bytes));
  const [hour, minute] = [file.subarray(0, length), Buffer.concat(pieces)];
  assert(new Replay(hour).complete && new Replay(hour).markers.length > 1000, 'the players must keep shooting');

  // Each seek is on a replay just opened, and past its first block, so that none finds its scenes decoded already.
  const random = seeded(1);
  const seekIn = (bytes) => () => {
    const replay = new Replay(bytes);
    const tick = 301 + random() * (replay.ticks - 301);
    return () => replay.momentAt(tick);
  };
  const times = interleave(
    { hour: seekIn(hour), minute: seekIn(minute), open: () => () => new Replay(hour) },
    { rounds: 61, warmUp: 10 },
  );
  return {
    kbPerMinute: length / 60 / 1000,
    seekRatio: times.ratio('hour', 'minute'),
    seekMs: times.ms('hour'),
    openHourMs: times.ms('open'),
    recorderGrowthKb: (heaps.get(60) - heaps.get(10)) / 1000,
  };
}

export async function benchReplay() {
  return { ...(await measureOverhead()), ...(await measureListing()), ...benchLongMatch(), ...benchDecoding() };
}
