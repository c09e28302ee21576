import { expect, test } from 'vitest';
import { nearest } from './nearest.ts';

const at = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 30 });
const MENU = { wide: at(0, 0, 210), left: at(0, 40), right: at(110, 40), below: at(110, 80), aside: at(400, 200) };

test.each([
  ['wide', 'down', 'left'],
  ['left', 'right', 'right'],
  ['right', 'down', 'below'],
  ['below', 'down', 'aside'],
  ['aside', 'down', 'wide'],
  ['wide', 'up', 'aside'],
  ['right', 'right', undefined],
])('from %s, %s leads to %s', (from, direction, to) => {
  const others = Object.keys(MENU).filter((name) => name !== from);
  expect(
    others[
      nearest(
        MENU[from],
        others.map((name) => MENU[name]),
        direction,
      )
    ],
  ).toBe(to);
});
