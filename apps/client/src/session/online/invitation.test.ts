import { expect, test } from 'vitest';
import { invitationTo } from './invitation.ts';

const LAN = 'http://192.168.1.20:2567';

test.each([
  ['http://localhost:2567', [], 'http://localhost:2567', 'this machine'],
  ['http://[::1]:2567', [], 'http://[::1]:2567', 'this machine'],
  ['http://127.0.0.1:2567', [LAN], LAN, 'this network'],
  ['http://0.0.0.0:2567', [LAN], LAN, 'this network'],
  ['https://play.example', [LAN], 'https://play.example', 'anyone who reaches the server'],
  ['http://127.example', [], 'http://127.example', 'anyone who reaches the server'],
])('a page at %s, of a server on %j', (origin, lanUrls, linked, reachableFrom) => {
  expect(invitationTo('BCD234', origin, lanUrls)).toEqual({ link: `${linked}/r/BCD234`, reachableFrom });
});
