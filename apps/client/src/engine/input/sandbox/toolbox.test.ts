import { add, IDLE, loadLevel, sceneOf, startState, step, tweaked, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { PlayerInput } from '../player-input.ts';
import { Toolbox } from './toolbox.ts';

const level = loadLevel({
  format: 1,
  gravity: 0,
  rows: ['#'.repeat(20), ...Array(8).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)],
  elements: [
    { type: 'spawn', at: [2, 1.6] },
    { type: 'plank', at: [10, 5], length: 6 },
  ],
});

/** Left of the room is a portal's view, of the room itself 20 m further on. */
const view = { pointAt: (point) => point, seenAt: (point) => (point.x < 0 ? add(point, vec(20, 0)) : point) };

function play(tool) {
  const playerInput = new PlayerInput(view);
  const box = new Toolbox(playerInput, level, 0);
  const game = {
    box,
    playerInput,
    state: startState(level, [0]),
    point(x, y) {
      playerInput.aim = { pointer: vec(x, y) };
    },
    down(x, y) {
      game.point(x, y);
      box.press('Mouse0', 'fireA');
    },
    up: () => playerInput.releaseCode('Mouse0'),
    /** The commands that are sent in this many ticks. */
    run: (ticks) =>
      Array.from({ length: ticks }, () => {
        const order = box.nextCommand(game.state, 0);
        game.state = step(level, game.state, [{ ...IDLE, order }], []);
        box.follow(tweaked(level, game.state.tweaks), sceneOf(level, game.state), 0, game.state.events);
        return order ?? [];
      }).flat(),
  };
  box.tool.value = tool;
  game.run(1);
  return game;
}

test('the gun keeps its presses, and any other tool takes them', () => {
  expect(['gun', 'drag'].map((tool) => play(tool).box.press('Mouse0', 'fireA'))).toEqual([false, true]);
  expect(play('drag').box.press('Space', 'jump')).toBe(false);
});

test('a plank is picked by its end, and a drag is sent only when it has moved by a centimetre', () => {
  const game = play('drag');
  game.down(12.8, 5);
  expect(game.run(3)).toMatchObject([{ type: 'drag', to: [12.8, 5] }]);
  game.point(12.801, 5);
  expect(game.run(3)).toEqual([]);
  game.point(12.816, 5);
  expect(game.run(3)).toMatchObject([{ type: 'drag', to: [12.82, 5] }]);
  game.up();
  expect(game.run(3)).toEqual([{ type: 'release' }]);
});

test('a tool works in a view, but what is held in the real room is pulled toward the portal', () => {
  const [inView, inRoom] = [play('drag'), play('drag')];
  inView.down(-10, 5);
  inRoom.down(10, 5);
  for (const game of [inView, inRoom]) game.point(-4, 5);
  expect([inView.run(1), inRoom.run(1)]).toMatchObject([[{ to: [16, 5] }], [{ to: [-4, 5] }]]);
});

test('strokes of paint within one tick wait for each other to dry, and one that is cut short is dropped', () => {
  const game = play('paint');
  for (const x of [3.5, 5.5, 7.5]) {
    game.down(x, 0.5);
    game.up();
  }
  game.down(9.5, 0.5);
  game.playerInput.releaseAll();
  game.run(40);
  expect([game.state.tweaks.rows.at(-1), game.box.denial.value]).toEqual(['###^#^#^############', null]);
});

test('settings changed within one tick all arrive, and follow the game after a reset', () => {
  const game = play('gun');
  const { commands } = game.box;
  commands.setPair({ efficiency: 50 });
  commands.setPair({ turnsGravity: true });
  commands.setGravity(9);
  game.run(2);
  expect(game.state.tweaks).toMatchObject({ gravity: 9, guns: { 0: { efficiency: 50, turnsGravity: true } } });
  game.state = startState(level, [0]);
  game.run(1);
  expect([commands.gravity.value, commands.pair.value.efficiency]).toEqual([0, 100]);
});

test('a tether that was left behind, as by a reload, is let go', () => {
  const game = play('gun');
  game.state = step(level, game.state, [{ ...IDLE, order: { type: 'drag', body: 0, to: [5, 5] } }], []);
  expect(game.run(3)).toEqual([{ type: 'release' }]);
});
