import { isOpen, sceneOf } from '@throughline/sim';
import { cornersOf, growSpaceTree } from '@throughline/spaces';
import { expect, test } from 'vitest';
import { Bench, end, pair, spawn } from '../../../../../../packages/sim/src/testing/bench.ts';
import { atmosphereAt } from './atmosphere.ts';
import { ViewpointTracker, viewpointBeyond, viewpointOf } from './viewpoint.ts';

const NOON = { channels: [1, 1, 1], hour: 12 };
const CORRIDOR = ['########', ...Array(3).fill('#......#'), '########'];

test('each view down a corridor has the colour and hour that a body would get by walking there', () => {
  const { level, state } = new Bench(CORRIDOR, [
    spawn(3, 1.6),
    { ...pair(end(7, 2, 180), end(1, 2, 0)), filter: ['red'], hours: 5 },
  ]);
  const outline = cornersOf({ left: -10, bottom: -5, right: 20, top: 10 });
  const view = { outline, pixelsPerMetre: 30, maxNodes: 64, maxDepth: 3, opening: () => 1 };
  const tree = growSpaceTree(level.grid, sceneOf(level, state).portals.filter(isOpen), view);
  const along = (node, from) => [viewpointBeyond(from, node), ...node.children.flatMap((child) => along(child, from))];
  const [onward, back] = tree.children.toSorted((a, b) => a.via.id - b.via.id);
  expect(along(onward, NOON)).toEqual([17, 22, 3].map((hour) => ({ channels: [0, 1, 1], hour })));
  expect(along(back, { channels: [0, 0, 1], hour: 12 })).toEqual(
    [7, 2, 21].map((hour) => ({ channels: [1, 0, 1], hour })),
  );
});

test("the real room is the played robot's, unless two that are played differ", () => {
  const bodies = [
    { id: 0, colour: 0b110, hourShift: 9 },
    { id: 1, colour: 0b011, hourShift: 2 },
  ];
  const seenBy = (...seats) => viewpointOf({ file: { hour: 12 } }, { bodies }, seats);
  expect(seenBy(0)).toEqual({ channels: [0, 1, 1], hour: 21 });
  expect([seenBy(), seenBy(0, 1)]).toEqual([NOON, NOON]);
});

test('a change fades in, the short way round the clock and never in a flash', () => {
  const [tracker, target] = [new ViewpointTracker(), { channels: [0, 1, 1], hour: 7 }];
  tracker.follow({ ...NOON, hour: 21 }, 0);
  const frames = Array.from({ length: 150 }, (_, frame) => tracker.follow(target, frame / 60));
  expect(frames[0]).toEqual({ ...NOON, hour: 21 });
  const steps = frames.slice(1).map(({ hour }, frame) => (hour - frames[frame].hour + 24) % 24);
  expect(Math.max(...steps)).toBeLessThan(0.21);
  expect(frames.at(-1)).toBe(target);
});

test.each([
  [{ shownIf: { has: 'red' } }, [1, 0]],
  [{ shownIf: { has: 'red', lacks: true } }, [0, 1]],
  [{ shownIf: { has: 'blue' } }, [1, 1]],
  [{ shownIf: { has: 'day' } }, [1, 0]],
  [{ shownIf: { has: 'night' } }, [0, 1]],
  [{ lighting: 'nightGlow' }, [0, 1]],
])('a sprite with %j shows %j at a white noon and at a midnight without red', (sprite, expected) => {
  const presenceAt = (viewpoint) => atmosphereAt(viewpoint, { tint: [1, 1, 1] }, { at: () => [] }).presence(sprite);
  expect([NOON, { channels: [0, 1, 1], hour: 0 }].map(presenceAt)).toEqual(expected);
});
