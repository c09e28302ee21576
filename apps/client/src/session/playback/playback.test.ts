import { signal } from '@preact/signals';
import { Replay } from '@throughline/replay';
import { expect, test, vi } from 'vitest';
import { recordHall } from '../../../../../packages/replay/src/testing/record.ts';
import { clockOf } from '../../widgets/playback/clock.ts';
import { shortcutsOf } from '../../widgets/playback/shortcuts.ts';
import { Playback, SPEEDS } from './playback.ts';

vi.stubGlobal('document', { fullscreenEnabled: false });

const replay = new Replay(recordHall(1200).bytes);

function played(ms, playback = new Playback(replay)) {
  for (let now = 0; now <= ms; now += 125) playback.update(now);
  return playback;
}

function press(playback, ...codes) {
  for (const code of codes) {
    const shortcut = shortcutsOf(playback, signal(false)).find(({ codes }) => codes.includes(code));
    shortcut.act(shortcut.codes.indexOf(code));
  }
  return playback.tick.value;
}

test('each speed plays that much of the match in a second, and the keys stop at 0.1× and 16×', () => {
  const playback = new Playback(replay);
  press(playback, ...Array(10).fill('ArrowUp'));
  expect(playback.speed.value).toBe(16);
  press(playback, ...Array(10).fill('ArrowDown'));
  expect(playback.speed.value).toBe(0.1);
  for (const speed of SPEEDS) {
    const playback = new Playback(replay);
    playback.speed.value = speed;
    const { before, share } = played(1000, playback).moment();
    expect(before.tick + share - replay.sceneAt(0).tick).toBeCloseTo(60 * speed);
  }
});

test('it pauses at the end, and plays again from the start', () => {
  const playback = played(21_000);
  expect([playback.tick.value, playback.isPlaying.value]).toEqual([1200, false]);
  expect([press(playback, 'Space'), playback.isPlaying.value]).toEqual([0, true]);
});

test('the video keys go where they say, and never past either end', () => {
  const playback = new Playback(replay);
  const codes = ['Comma', 'KeyL', 'ArrowLeft', 'Period', 'Comma', 'KeyJ', 'Digit9', 'KeyL', 'Home', 'End'];
  expect(codes.map((code) => press(playback, code))).toEqual([0, 600, 300, 301, 300, 0, 1080, 1200, 0, 1200]);
  const { tick } = replay.markers.findLast(({ tick }) => tick < 1200);
  expect([press(playback, 'BracketLeft'), press(playback, 'BracketRight')]).toEqual([tick, 1200]);
});

test('a step on has its tick’s effects, and a seek has none', () => {
  const [playback, { tick }] = [new Playback(replay), replay.markers[0]];
  playback.seek(tick);
  expect(playback.takeEvents()).toEqual([]);
  press(playback, 'Comma', 'Period');
  expect(playback.takeEvents()).toContainEqual(expect.objectContaining({ type: 'shot' }));
});

test('it follows someone else while the one who was picked has no robot', () => {
  const playback = new Playback(replay);
  playback.viewpoint.follow(2);
  const followedAt = (tick) => playback.seek(tick) ?? playback.followed.value;
  expect([0, 100, 400].map(followedAt)).toEqual([0, 2, 0]);
  press(playback, 'KeyP', 'KeyP');
  expect(playback.seat).toBe(0);
});

test('a clock tells ticks apart', () => {
  expect([clockOf(59), clockOf(4021, true), clockOf(223_620)]).toEqual(['0:00', '1:07.01', '1:02:07']);
});
