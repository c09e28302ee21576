import { accessSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { folder, redisUrl } from './readers.ts';

// Root may write anywhere, so no real folder would do on every machine.
vi.mock('node:fs', { spy: true });
afterAll(() => vi.doUnmock('node:fs'));

const HERE = import.meta.dirname;

test.each(['.', 'yet/to-be-made'])('%s is refused if the nearest folder is closed to writing', (name) => {
  const path = join(HERE, name);
  expect(folder('--data-dir', path)).toBe(path);
  vi.mocked(accessSync).mockImplementationOnce(() => {
    throw Object.assign(new Error(), { code: 'EACCES', errno: -constants.errno.EACCES });
  });
  expect(() => folder('--data-dir', path)).toThrow(/to write in.*permission denied/);
  expect(accessSync).toHaveBeenLastCalledWith(HERE, expect.anything());
});

test.each(['12#34', '12?34', '100%'])('the Redis password %s must be escaped, and is not repeated', (password) => {
  const urlWith = (text) => `redis://me:${text}@127.0.0.1`;
  expect(() => redisUrl('--redis', urlWith(password))).toThrow(/^--redis has a #, \? or % in its password; write/);
  expect(redisUrl('--redis', urlWith(encodeURIComponent(password)))).toBe(urlWith(encodeURIComponent(password)));
});
