import { vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, GRAB } from '../../../../../../packages/sim/src/testing/bench.ts';
import { SpriteBatch } from '../art/sprite-batch.ts';
import { Effects } from './effects.ts';
import { RobotAnimator } from './robot-animator.ts';

const SHAFT = ['#'.repeat(24), ...Array(24).fill(`#${'.'.repeat(22)}#`), '#'.repeat(24)];
const spawn = (y = 1.6) => ({ type: 'spawn', at: [12, y] });
const RIGHT = { aim: vec(1, 0) };

/** Plays and draws a level, and notes each mood that the robot goes through and the most sprites of effects. */
class Film {
  moods = [];
  mostSprites = 0;
  animator = new RobotAnimator();
  effects = new Effects();
  /** Seconds that are added to the clock. */
  skipped = 0;

  constructor(elements, reducedMotion = false) {
    [this.bench, this.settings] = [new Bench(SHAFT, elements), { reducedMotion }];
  }

  run(ticks, intent = RIGHT, more = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      const { level, state, scene } = this.bench.run(1, intent);
      const input = { level, scene, events: state.events, settings: this.settings, ...more };
      const [now, batch] = [state.tick / 60 + this.skipped, new SpriteBatch(() => ({}))];
      this.animator.update(input, now);
      this.effects.follow(input, now);
      this.effects.drawBehind(batch, now);
      this.effects.draw(batch, now);
      this.mostSprites = Math.max(this.mostSprites, batch.sprites.length);
      if (this.robot.mood !== this.moods.at(-1)) this.moods.push(this.robot.mood);
    }
    return this;
  }

  get robot() {
    return this.animator.of(0);
  }
}

test.each([
  [4, ['calm']],
  [9, ['calm', 'bracing', 'calm']],
  [22, ['calm', 'bracing', 'dazed', 'calm']],
])('a fall from %d m makes a robot %j', (height, moods) => {
  expect(new Film([spawn(height)]).run(200).moods).toEqual(moods);
});

test('a robot that is put back in mid-fall has hit nothing', () => {
  const film = new Film([spawn(24)]).run(80);
  expect(film.run(1, { ...RIGHT, pressed: ['respawn'] }).run(5).moods).toEqual(['calm', 'bracing', 'calm']);
});

test('a robot dozes when it is left alone, and wakes when it is steered', () => {
  const film = new Film([spawn()]).run(10);
  film.skipped = 30;
  expect(film.run(2).run(2, { aim: vec(0, 1) }).moods).toEqual(['calm', 'dozing', 'calm']);
});

test.each([
  [10, 'calm'],
  [40, 'straining'],
])('a robot that holds %d kg is %s', (mass, mood) => {
  const film = new Film([spawn(), { type: 'cube', at: [13.3, 1.4], mass }]).run(10).run(1, { ...GRAB, ...RIGHT });
  expect([film.run(10).robot.seen.robot.hold !== null, film.robot.mood]).toEqual([true, mood]);
});

test('a robot cheers at the exit', () => {
  expect(new Film([spawn(), { type: 'exit', at: [12, 2.5] }]).run(5).robot.mood).toBe('cheering');
});

test.each([
  ['a ping', [], { pings: [{ at: vec(4, 1.6), heardAt: 0 }] }],
  ['a falling cube', [{ type: 'cube', at: [6, 6] }], {}],
  [
    'a door that opens',
    [
      { type: 'plate', id: 'plate', at: [12, 1] },
      { type: 'door', at: [4, 2.5], inputs: ['plate'] },
    ],
    {},
  ],
])('its eyes turn to %s and back, while its gun stays on the aim', (_, elements, more) => {
  const film = new Film([spawn(), ...elements]).run(38, RIGHT, more);
  expect([film.robot.gaze.x < -0.6, film.robot.aim.x]).toEqual([true, 1]);
  expect(film.run(90, RIGHT, more).robot.gaze.x).toBeCloseTo(1, 1);
});

test('a long fall has a trail and dust, and none with reduced motion', () => {
  expect([false, true].map((isReduced) => new Film([spawn(22)], isReduced).run(110).mostSprites > 0)).toEqual([
    true,
    false,
  ]);
});
