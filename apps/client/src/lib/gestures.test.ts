import { expect, test } from 'vitest';
import { PointerTracker, wheelZoom } from './gestures.ts';

const at = (x: number, y = 0) => ({ x, y });

test('a press is a tap until it leaves the tolerance, and then drags from where it began', () => {
  const pointers = new PointerTracker(8);
  expect(pointers.move(1, at(50))).toBeNull();
  pointers.press(1, at(0));
  expect(pointers.move(1, at(7))).toBeNull();
  expect(pointers.release(1)).toBe(true);
  expect(pointers.release(1)).toBe(false);

  pointers.press(1, at(0));
  expect(pointers.move(1, at(9))).toEqual({ from: at(0), to: at(9), zoom: 1 });
  expect(pointers.move(1, at(8))).toEqual({ from: at(9), to: at(8), zoom: 1 });
  expect(pointers.release(1)).toBe(false);
});

test('two pointers zoom about their midpoint, and the one that stays goes on dragging', () => {
  const pointers = new PointerTracker(8);
  pointers.press(1, at(0));
  pointers.press(2, at(100));
  expect(pointers.isPinching).toBe(true);
  expect(pointers.move(2, at(200))).toEqual({ from: at(50), to: at(100), zoom: 2 });
  expect(pointers.release(2)).toBe(false);
  expect(pointers.move(1, at(0, 3))).toEqual({ from: at(0), to: at(0, 3), zoom: 1 });
});

test('two pointers that meet and part leave the zoom as it was', () => {
  const pointers = new PointerTracker();
  pointers.press(1, at(0));
  pointers.press(2, at(64));
  expect([at(0), at(64)].map((to) => pointers.move(2, to)?.zoom)).toEqual([1 / 8, 8]);
});

test('a touchpad’s pinch zooms faster than a wheel', () => {
  expect(wheelZoom({ deltaY: -400, ctrlKey: false }, 100)).toBe(2);
  expect(wheelZoom({ deltaY: 100, ctrlKey: true }, 100)).toBe(0.5);
});
