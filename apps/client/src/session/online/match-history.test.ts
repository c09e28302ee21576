import { chamberNamed } from '@throughline/campaign';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../lib/testing/fake-storage.ts';
import { forgetMatch, MatchHistory, roomMatches } from './match-history.ts';

const CHAMBER = chamberNamed('top-shelf');
const lobbyOf = (replayId, replayStart, ...names) => ({
  replayId,
  replayStart,
  players: names.map((name) => ({ name, joinedTick: name === 'Late' ? 395 : 0 })),
});
const stateOf = (tick, shots, solvedTick = null) => ({ tick, shots, solvedTick });

beforeEach(() => {
  vi.stubGlobal('localStorage', fakeStorage());
});
afterEach(() => vi.unstubAllGlobals());

test('a match is noted from its first portal to its solve, with all who played, until it is forgotten', () => {
  const notes = new MatchHistory();
  notes.update(lobbyOf('a', 100, 'Ada', 'Bo'), CHAMBER, stateOf(200, 0));
  expect(roomMatches()).toEqual([]);
  notes.update(lobbyOf('a', 100, 'Ada', 'Bo'), CHAMBER, stateOf(300, 1));
  notes.update(lobbyOf('a', 100, 'Ada', 'Late'), CHAMBER, stateOf(400, 4, 390));
  notes.update(lobbyOf('b', 500, 'Ada'), CHAMBER, stateOf(502, 4, 390));
  expect(roomMatches()).toMatchObject([
    { id: 'a', chamber: 'top-shelf', players: ['Ada', 'Bo'], ticks: 290, solved: true },
  ]);
  notes.update(lobbyOf('b', 500, 'Ada'), CHAMBER, stateOf(600, 1));
  notes.update(lobbyOf('idle', 600, 'Ada'), CHAMBER, stateOf(700, 1));
  forgetMatch('a');
  expect(roomMatches()).toMatchObject([{ id: 'b', ticks: 100, solved: false }]);
});

test('a damaged note loses no other, and is set aside', () => {
  new MatchHistory().update(lobbyOf('a', 0, 'Ada'), CHAMBER, stateOf(300, 1));
  const damaged = JSON.stringify({ format: 1, matches: [{ id: 'torn' }, ...roomMatches()] });
  localStorage.setItem('throughline.matches', damaged);
  new MatchHistory().update(lobbyOf('b', 0, 'Ada'), CHAMBER, stateOf(300, 1));
  expect(roomMatches().map(({ id }) => id)).toEqual(['b', 'a']);
  expect(localStorage.getItem('throughline.matches.set-aside.1')).toBe(damaged);
});

test('with storage blocked, nothing is noted and nothing throws', () => {
  vi.stubGlobal('localStorage', undefined);
  new MatchHistory().update(lobbyOf('a', 0, 'Ada'), CHAMBER, stateOf(300, 1));
  expect(roomMatches()).toEqual([]);
});
