import { chamberNamed } from '@throughline/campaign';
import { clip, Replay, stateAt } from '@throughline/replay';
import { IDLE, sceneOf } from '@throughline/sim';
import { expect, test } from 'vitest';
import { recordSolution } from '../../../../../tests/support/recorded.ts';
import { Race, Takeover } from '../../features/replays/replay-game.ts';
import { runToRace } from '../playback/run.ts';
import { fileNameOf } from './file-name.ts';
import { parseReplayQuery, replayPath } from './paths.ts';
import { overflowOf } from './retention.ts';

const CHAMBER = chamberNamed('you-again');
const replay = new Replay(recordSolution(CHAMBER).bytes);
const IDLE_HANDS = { read: () => IDLE };

function play(game, ms) {
  for (let now = 0; now <= ms; now += 50) game.update(now);
  return game.moment().after;
}

test('a link names its very tick, and leaves out what makes no sense', () => {
  const read = (path) => parseReplayQuery(new URL(path, 'http://localhost').searchParams);
  for (let tick = 215_900; tick <= 216_000; tick++)
    expect(read(replayPath('a', { tick, seat: 2 }))).toEqual({ tick, seat: 2 });
  expect(read('/replay?t=soon&player=9&play=dead')).toEqual({});
});

test('a takeover starts on the recorded state, restarts there, and is neither progress nor recorded', () => {
  const game = new Takeover(replay, 100, 3, IDLE_HANDS);
  const start = sceneOf(replay.level, stateAt(replay, 100));
  expect([game.moment().after, game.seat, game.playing.id]).toEqual([start, 0, 'replay']);
  expect(play(game, 2000).tick).toBeGreaterThan(150);
  game.restart();
  expect([game.moment().after, game.recorder.id]).toEqual([start, null]);
});

test('a ghost keeps pace with the racer, starts again with them, and waits at the exit', () => {
  // With no recorder, which needs a browser.
  const game = Object.assign(new Race(replay, IDLE_HANDS), { onStep: undefined });
  expect(game.playing).toBe(CHAMBER);
  const placeAt = (tick) => replay.sceneAt(tick).bodies[0].position.x;
  const ghost = () => game.rival().bodies[0].position.x;
  play(game, 1000);
  expect(ghost()).toBeCloseTo(placeAt(59));
  game.restart();
  for (let now = 1050; now <= 1500; now += 50) game.update(now);
  expect(ghost()).toBeCloseTo(placeAt(29), 0);
  for (let now = 1750; now <= 2000 + (1000 * replay.ticks) / 60; now += 250) game.update(now);
  expect(ghost()).toBeCloseTo(placeAt(replay.ticks));
});

test('the ghost is the fastest run that solves, or else the longest', () => {
  const runIn = (...marks) =>
    runToRace({
      ticks: 1000,
      momentAt: (time) => replay.momentAt(time),
      markers: marks.map(([tick, type]) => ({ tick, type })),
    });
  expect(runIn([400, 'solved'], [501, 'restart'], [700, 'solved'])).toEqual({ from: 500, to: 700, isSolved: true });
  expect(runIn([101, 'restart'], [900, 'restart'])).toEqual({ from: 100, to: 900, isSolved: false });
});

test('a clip’s ghost has the time of the whole run, and appears when the clock reaches the clip', () => {
  const part = new Replay(Buffer.concat(clip(replay, 90, replay.ticks)));
  const game = Object.assign(new Race(part, IDLE_HANDS), { onStep: undefined });
  expect([game.run.to - game.run.from, game.rival()]).toEqual([replay.ticks, null]);
  play(game, 2000);
  expect(game.rival().bodies[0].position.x).toBeCloseTo(replay.sceneAt(119).bodies[0].position.x);
});

test('a full store loses its oldest replays, and a best run last', () => {
  const entries = [90, null, 100, null].map((runTicks, id) => ({
    id,
    date: `${id}`,
    chamber: 'a',
    runTicks,
    bytes: 10,
  }));
  const lost = (room) => overflowOf(entries, room).map(({ id }) => id);
  expect([lost({ bytes: 40, count: 3 }), lost({ bytes: 25, count: 9 })]).toEqual([[1], [2, 1]]);
});

test('only the words of a level’s name get into a file’s', () => {
  const named = { info: replay.info, level: { file: { name: '../Café: "名前"\n' } } };
  expect(fileNameOf(named)).toBe('café-名前-2026-12-26.tlreplay');
});
