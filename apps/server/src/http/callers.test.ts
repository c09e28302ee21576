import { expect, test } from 'vitest';
import { Callers } from './callers.ts';

const callerOf = (proxies, remoteAddress, forwarded) =>
  new Callers(proxies, { warn() {} }).of({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } });

test.each([
  [[], '127.0.0.1', '192.0.2.1', '127.0.0.1'],
  [['loopback'], '::ffff:127.0.0.1', '192.0.2.1', '192.0.2.1'],
  [['loopback'], '198.51.100.7', '192.0.2.1', '198.51.100.7'],
  [['loopback'], '127.0.0.1', '203.0.113.9, 192.0.2.1', '192.0.2.1'],
  [['loopback', '192.0.2.0/24'], '127.0.0.1', '203.0.113.9, 192.0.2.1', '203.0.113.9'],
  [['loopback'], '127.0.0.1', 'nonsense', '127.0.0.1'],
  [[], '::ffff:192.0.2.1', undefined, '192.0.2.1'],
  [[], '2001:db8:1:2:3:4:5:6', undefined, '2001:db8:1:2::/64'],
  [[], undefined, undefined, ''],
])('trusting %j, a request from %s forwarded for %s counts as %s', (proxies, peer, forwarded, caller) => {
  expect(callerOf(proxies, peer, forwarded)).toBe(caller);
});
