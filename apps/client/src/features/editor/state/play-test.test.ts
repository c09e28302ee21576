import { BUTTON, IDLE, loadLevel, RULES_VERSION } from '@throughline/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { newDoc } from '../../../session/levels/level-doc.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { Demo } from '../../../session/local/demo.ts';
import { scoreOfSolution } from '../model/solution.ts';
import { EditorState } from './editor-state.ts';
import { PlayTest } from './play-test.ts';

afterEach(() => vi.unstubAllGlobals());

const WALK_LEFT = { format: 1, rules: 1, players: [{ steps: [{ time: 0, move: [-1, 0] }] }] };

/** Runs a game on a clock of its own, until a condition holds. */
function runner(game) {
  let now = 0;
  return (isDone) => {
    for (let frame = 0; !isDone(frame); frame++) {
      if (frame > 5000) throw new Error('It never happened.');
      now += 17;
      game.update(now);
    }
  };
}

/** With a pointer that never rests: a false start, a restart, a shot, and each robot walking to the exit in turn. */
async function solve(doc) {
  vi.stubGlobal('localStorage', fakeStorage({})).stubGlobal('addEventListener', () => {});
  const editor = new EditorState(new LevelStore());
  editor.start(doc);
  const read = ({ tick, startTick }) => ({
    ...IDLE,
    moveX: 127,
    aim: 37 * tick,
    pressed: tick - startTick === 41 ? BUTTON.fireA : 0,
  });
  const game = new PlayTest({ id: 'draft', level: loadLevel(doc), players: 2 }, { read }, () => {}, editor);
  game.recorder.record = () => {};
  const run = runner(game);
  run((frame) => frame === 25);
  game.restart();
  run((frame) => frame === 200);
  game.swap();
  run(() => game.score);
  await vi.waitUntil(() => game.outcome.value, 60_000);
  return { editor, game };
}

test('a solve becomes the solution, which is small, and plays back to the same score each time round', async () => {
  const { editor, game } = await solve(newDoc());
  const { solution } = editor.doc.value;
  expect(solution.rules).toBe(RULES_VERSION);
  expect(solution.players.flatMap(({ steps }) => steps).length).toBeLessThan(30);
  expect(game.score.portals).toBe(1);
  const demo = new Demo({ id: 'draft', level: loadLevel(editor.doc.value) });
  const run = runner(demo);
  for (let round = 0; round < 2; round++) {
    run(() => demo.score);
    expect(demo.score).toEqual(game.score);
    run(() => !demo.score);
  }
});

test('a solve replaces a broken solution, but not one that works', async () => {
  const mended = (await solve({ ...newDoc(), solution: WALK_LEFT })).editor.doc.value;
  expect(await scoreOfSolution(loadLevel(mended), mended.solution)).not.toBeNull();
  expect((await solve(mended)).editor.doc.value.solution).toBe(mended.solution);
});

test('a demo of a solution that no longer works says why', () => {
  const demo = new Demo({ id: 'draft', level: loadLevel({ ...newDoc(), solution: WALK_LEFT }) });
  runner(demo)(() => demo.failure.value);
  expect(demo.failure.value).toMatch(/rules version 1/);
});
