import { expect, test, vi } from 'vitest';
import { fakeStorage } from '../../lib/testing/fake-storage.ts';
import { browserToken, reconnectTokenFor } from './credentials.ts';

test('a reconnect token is stored for the tab, and the browser token for every tab', () => {
  const [local, session] = [fakeStorage(), fakeStorage({ 'throughline.pass.BCD234': 'from before a reload' })];
  vi.stubGlobal('localStorage', local).stubGlobal('sessionStorage', session);
  expect(reconnectTokenFor('BCD234')).toBe('from before a reload');
  expect(reconnectTokenFor('FGH678')).toBe(session.getItem('throughline.pass.FGH678'));
  const token = browserToken();
  expect([browserToken(), Object.fromEntries(local.items)]).toEqual([token, { 'throughline.browser': token }]);
});

test('with storage blocked, a reconnect token lasts as long as the page, and there is no browser token', () => {
  vi.stubGlobal('localStorage', undefined).stubGlobal('sessionStorage', undefined);
  const token = reconnectTokenFor('JKM234');
  expect([reconnectTokenFor('JKM234'), browserToken()]).toEqual([token, undefined]);
});
