import { encode } from '@msgpack/msgpack';
import { loadLevel, startState, step } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { blockWriter, FILE_HEADER, readBlocks } from './blocks.ts';
import { clip, Recorder, Replay } from './index.ts';
import { HALL, INFO } from './testing/record.ts';

/** `story` has, by the tick that they lead to, a command for seat 1 and the name that it then has. */
function record(story, first = 'Ada') {
  const [level, pieces] = [loadLevel(HALL), []];
  let state = startState(level, [0, 1]);
  const recorder = new Recorder(level, state, INFO, (bytes) => pieces.push(bytes));
  recorder.name(0, 'Host');
  if (first) recorder.name(1, first);
  for (let tick = 1; tick <= 1000; tick++) {
    const [type, name] = story[tick] ?? [];
    if (name) recorder.name(1, name);
    const frame = { inputs: [], commands: type ? [{ type, seat: 1 }] : [] };
    state = step(level, state, frame.inputs, frame.commands);
    recorder.record(frame, state);
  }
  recorder.finish();
  return Buffer.concat(pieces);
}

/** The file as it was written before notes had `joins`. */
function withoutJoins(bytes) {
  const write = blockWriter();
  const blocks = Array.from(readBlocks(bytes), ({ note: { joins: _, ...note }, body }) => write(note, encode(body())));
  return Buffer.concat([FILE_HEADER, ...blocks]);
}

const names = (players) => players.map(({ name }) => name).join();
const namesAt = (replay, ...ticks) => ticks.map((tick) => names(replay.playersAt(tick)));

// Cy takes the robot as it stands, as a newcomer does from someone who had both.
const HANDED_ON = record({ 350: ['leave'], 400: ['join', 'Bo'], 700: ['join', 'Cy'], 950: [null, 'Cyd'] });

describe.each([
  ['with', HANDED_ON],
  ['without', withoutJoins(HANDED_ON)],
])('in a file %s joins in its notes', (_, bytes) => {
  test('each player is credited with their own ticks, under their last name', () => {
    const replay = new Replay(bytes);
    expect(names(replay.players)).toBe('Host,Ada,Bo,Cyd');
    expect(namesAt(replay, 0, 349, 350, 399)).toEqual(['Host,Ada', 'Host,Ada', 'Host', 'Host']);
    expect(namesAt(replay, 400, 699, 700)).toEqual(['Host,Bo', 'Host,Bo', 'Host,Cyd']);
  });

  test.each([{}, { rules: 0 }])('a clip (%j) names only those who are in it, each for their ticks', (change) => {
    const cut = (from, to) => new Replay(Buffer.concat(clip(Object.assign(new Replay(bytes), change), from, to)));
    const parts = [cut(10, 20), cut(10, 10), cut(360, 390), cut(690, 710), cut(699, 710)];
    expect(parts.map(({ players }) => names(players))).toEqual([
      'Host,Ada',
      'Host,Ada',
      'Host',
      'Host,Bo,Cyd',
      'Host,Bo,Cyd',
    ]);
    expect(namesAt(parts[3], 9, 10)).toEqual(['Host,Bo', 'Host,Cyd']);
  });
});

test('a seat can change hands twice in one block, and someone who comes back is listed once', () => {
  const replay = new Replay(record({ 10: ['join', 'Bo'], 20: ['join', 'Ada'], 30: ['join'] }));
  expect(namesAt(replay, 9, 10, 20)).toEqual(['Host,Ada', 'Host,Bo', 'Host,Ada']);
  expect(names(replay.players)).toBe('Host,Ada,Bo');
});

test('a player who was offline at the start is still one player once they are back', () => {
  const playersIn = (story) => names(new Replay(record(story, null)).players);
  expect(playersIn({ 10: ['join', 'Ada'] })).toBe('Host,Ada');
  expect(playersIn({ 10: ['leave'], 20: ['join', 'Bo'] })).toBe('Host,Player 2,Bo');
});
