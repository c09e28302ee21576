import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { welcome } from './welcome.ts';

const OPEN = { localUrl: 'http://localhost:2567', isLoopbackOnly: false };

test('a server on the network lists the addresses to share', () => {
  expect(
    welcome({ ...OPEN, lanUrls: ['http://192.0.2.7:2567', 'http://198.51.100.7:2567'] })
      .split('\n')
      .slice(0, 5),
  ).toEqual([
    'Throughline is running at http://localhost:2567',
    'Friends on your network can join at:',
    '  http://192.0.2.7:2567',
    '  http://198.51.100.7:2567',
    '',
  ]);
});

test('the first of them is drawn as a QR code, two rows to a line, with light blocks for a dark terminal', () => {
  const lines = welcome({ ...OPEN, lanUrls: ['http://192.0.2.7:2567'] })
    .split('\n')
    .slice(4);
  const { data } = encode('http://192.0.2.7:2567', { border: 2 });
  const isDark = (x, y) => !(y % 2 === 0 ? '█▀' : '█▄').includes(lines[y >> 1][x + 2] ?? ' ');
  expect(data.map((row, y) => row.map((_, x) => isDark(x, y)))).toEqual(data);
});

test('with no network it says so, instead of an empty list', () => {
  expect(welcome({ ...OPEN, lanUrls: [] })).toContain('no network address');
});

test('a host who has a proxy is not told to open the port', () => {
  const closed = { ...OPEN, lanUrls: [], isLoopbackOnly: true };
  expect(welcome(closed, false)).toContain('--host 0.0.0.0');
  expect(welcome(closed, true)).not.toContain('--host');
});
