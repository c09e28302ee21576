import { expect, test } from 'vitest';
import { addressesOf, isLoopback } from './addresses.ts';

const cards = {
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wifi: [
    { address: '192.168.1.20', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
};

test.each([
  ['127.0.0.1', 'http://127.0.0.1:80', [], true],
  ['::1', 'http://[::1]:80', [], true],
  ['0.0.0.0', 'http://127.0.0.1:80', ['http://192.168.1.20:80'], false],
  ['::', 'http://127.0.0.1:80', ['http://192.168.1.20:80'], false],
  ['192.168.1.20', 'http://192.168.1.20:80', ['http://192.168.1.20:80'], false],
])('a server on %s', (address, localUrl, lanUrls, isLoopbackOnly) => {
  expect(addressesOf({ address, port: 80 }, cards)).toEqual({ localUrl, lanUrls, isLoopbackOnly });
});

test('an IPv4 caller on an IPv6 socket is judged by its IPv4 address', () => {
  expect(['::ffff:127.0.0.1', '::ffff:192.168.1.9'].map(isLoopback)).toEqual([true, false]);
});
