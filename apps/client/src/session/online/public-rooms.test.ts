import { SERVER_HEADER } from '@throughline/netcode';
import { expect, test, vi } from 'vitest';
import { fetchPublicRooms } from './public-rooms.ts';

const OURS = { [SERVER_HEADER]: '1' };
const NO_ANSWER = { rooms: null, error: expect.stringContaining('did not answer') };

test.each([
  ['the server’s list', { rooms: [] }, 200, OURS, { rooms: [], error: null }],
  ['the server’s error', { error: 'Stopping.' }, 503, OURS, { rooms: null, error: 'Stopping.' }],
  ['a proxy’s error', { error: 'upstream connect error' }, 503, {}, NO_ANSWER],
  ['a login page’s answer', { rooms: ['lobby'] }, 200, {}, NO_ANSWER],
])('only the server’s own words are shown: %s', async (_, body, status, headers, expected) => {
  vi.stubGlobal('fetch', async () => Response.json(body, { status, headers }));
  expect(await fetchPublicRooms()).toEqual(expected);
});
