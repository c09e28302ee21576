import { IDLE, loadLevel, RULES_VERSION, TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { clip, fastestSolveIn, PROOF_LIMITS, prove, Replay, renamed, startOf, verify } from './index.ts';
import { CORRIDOR, forgedSolve, game, RIGHT } from './testing/corridor.ts';

const LEVEL = loadLevel(CORRIDOR);
const WALK = 3 * TICK_RATE;
const solved = game().play(WALK, [RIGHT]);
const [SOLVED, TICKS] = [solved.finish(), solved.state.solvedTick - solved.state.startTick];
const withElements = (...more) => ({ ...CORRIDOR, elements: [...more, ...CORRIDOR.elements] });

function causeOf(bytes, level = LEVEL) {
  try {
    return prove(level, bytes);
  } catch (error) {
    return error.cause ?? error;
  }
}

const nearExit = (state) => ({
  ...state,
  bodies: state.bodies.map((body) => ({ ...body, position: { x: 8, y: 1.6 } })),
});

test('a solve is recorded afresh, as a whole replay that is itself a proof', () => {
  const { ticks, portals, seats, replay } = prove(LEVEL, SOLVED);
  expect([ticks, portals, seats]).toEqual([TICKS, 0, [0]]);
  const again = new Replay(Buffer.concat(replay));
  expect([verify(again).reason, startOf(again), fastestSolveIn(again).ticks]).toEqual([null, 'start', TICKS]);
  expect(prove(LEVEL, Buffer.concat(replay)).ticks).toBe(TICKS);
});

test('new words, looks and signs need no new proof', () => {
  const dressed = loadLevel({ ...withElements({ type: 'sign', at: [5, 3], text: 'Go' }), name: 'New', dark: true });
  expect(new Replay(Buffer.concat(prove(dressed, SOLVED).replay)).level.file.name).toBe('New');
});

test.each([
  ['unfinished', () => game().play(20, [RIGHT]).finish()],
  ['unfinished', () => game().finish()],
  [
    'otherLevel',
    () =>
      game({ file: { ...CORRIDOR, gravity: 19 } })
        .play(WALK, [RIGHT])
        .finish(),
  ],
  ['editedStart', () => game({ edit: nearExit }).play(WALK, [RIGHT]).finish()],
  [
    'sandboxCommands',
    () =>
      game()
        .play(1, [{ ...IDLE, order: { type: 'release' } }])
        .play(WALK, [RIGHT])
        .finish(),
  ],
  ['takeOver', () => game({ skip: 30 }).play(WALK, [RIGHT]).finish()],
  ['clip', () => Buffer.concat(clip(new Replay(SOLVED), 30, WALK))],
  ['cutShort', () => SOLVED.subarray(0, -5)],
  ['cutShort', () => SOLVED.subarray(0, 200)],
  ['tooLong', () => game().play(PROOF_LIMITS.solveTicks).play(WALK, [RIGHT]).finish()],
  ['otherRules', () => forgedSolve(LEVEL, RULES_VERSION - 1)],
  ['unreadable', () => Buffer.from('{"format": 1}')],
])('a proof is refused as %s', (cause, make) => {
  expect(causeOf(make())).toBe(cause);
});

test('scenes that claim a solve prove nothing', () => {
  const bytes = forgedSolve(LEVEL);
  expect([fastestSolveIn(new Replay(bytes)).ticks, causeOf(bytes)]).toEqual([1, 'unfinished']);
});

test('only the fastest attempt counts, and after a restart the first state no longer matters', () => {
  const restart = [{ type: 'restart' }];
  const played = game({ skip: 30 }).play(40, [], restart).play(WALK, [RIGHT]).play(WALK, [RIGHT], restart);
  const ticks = played.state.solvedTick - played.state.startTick;
  const solve = prove(LEVEL, played.play(50, [], restart).finish());
  expect([solve.ticks, startOf(new Replay(Buffer.concat(solve.replay)))]).toEqual([ticks, 'start']);
});

test('a partner who joins midway counts, and one who left or was away at the end does not', () => {
  const visit = (type) =>
    game()
      .play(5)
      .play(10, [], [{ type: 'join', seat: 1 }])
      .play(10, [], type ? [{ type, seat: 1 }] : []);
  const seatsAfter = (played) =>
    prove(LEVEL, played.play(WALK, [RIGHT, played.state.robots[1]?.isAway ? null : RIGHT]).finish()).seats;
  expect([visit(), visit('leave'), visit('away')].map(seatsAfter)).toEqual([[0, 1], [0], [0]]);
  expect(seatsAfter(visit('away').play(1, [], [{ type: 'join', seat: 1 }]))).toEqual([0, 1]);
});

test.each(['leave', 'away'])('a partner who holds the door and then goes by “%s” proves nothing', (type) => {
  const file = withElements(
    { type: 'plate', id: 'plate', at: [2, 1] },
    { type: 'door', at: [7, 3], length: 4, inputs: ['plate'] },
  );
  const played = game({ file, seats: [0, 1] })
    .play(WALK, [RIGHT])
    .play(5, [], [{ type, seat: 1 }]);
  expect(played.state.solvedTick).not.toBeNull();
  expect(causeOf(played.finish(), loadLevel(file))).toBe('leftEarly');
});

test('a solve’s replay has nobody’s name until it is given some', () => {
  const played = game({ seats: [0, 1] });
  played.recorder.name(0, 'Private');
  const bytes = Buffer.concat(prove(LEVEL, played.play(WALK, [RIGHT, RIGHT]).finish()).replay);
  const named = new Replay(Buffer.concat(renamed(bytes, new Map([[1, '<b>Bo</b>']]))));
  expect(new Replay(bytes).players[0].name).not.toBe('Private');
  expect([named.players[1].name, verify(named).reason]).toEqual(['<b>Bo</b>', null]);
});
