import { expect, test } from 'vitest';
import { welcome } from './welcome.ts';

const OPEN = { localUrl: 'http://localhost:2567', isLoopbackOnly: false };

test('a server on the network lists the addresses to share', () => {
  expect(welcome({ ...OPEN, lanUrls: ['http://192.0.2.7:2567', 'http://198.51.100.7:2567'] }).split('\n')).toEqual([
    'Throughline is running at http://localhost:2567',
    'Friends on your network can join at:',
    '  http://192.0.2.7:2567',
    '  http://198.51.100.7:2567',
    '',
  ]);
});

test('with no network it says so, instead of an empty list', () => {
  expect(welcome({ ...OPEN, lanUrls: [] })).toContain('no network address');
});
