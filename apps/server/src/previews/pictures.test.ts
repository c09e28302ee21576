import { expect, test, vi } from 'vitest';
import { MAX_WAITING, Pictures, TooManyPictures } from './pictures.ts';

const allowed = async () => {};

test('a level is drawn once, however many ask at once, and a picture that is kept costs no allowance', async () => {
  const draw = vi.fn(async (text) => Buffer.from(text));
  const pictures = new Pictures(draw);
  const answers = await Promise.all(['a', 'a', 'b', 'a'].map((text) => pictures.of(text, allowed)));
  expect([answers.join(''), draw.mock.calls]).toEqual(['aaba', [['a'], ['b']]]);
  const refused = () => Promise.reject(new Error('over the limit'));
  expect(String(await pictures.of('a', refused))).toBe('a');
  await expect(pictures.of('c', refused)).rejects.toThrow('over the limit');
  expect(draw).toHaveBeenCalledTimes(2);
});

test('the least recently used picture makes way, and one that failed is tried again', async () => {
  const draw = vi.fn(async (text) => Buffer.from(text)).mockRejectedValueOnce(new Error('too slow'));
  const pictures = new Pictures(draw);
  await expect(pictures.of('kept', allowed)).rejects.toThrow('too slow');
  for (let other = 0; other < 100; other++)
    for (const text of [String(other), 'kept']) await pictures.of(text, allowed);
  await pictures.of('0', allowed);
  const drawings = (text) => draw.mock.calls.filter(([drawn]) => drawn === text).length;
  expect(['kept', '0', '1'].map(drawings)).toEqual([2, 2, 1]);
});

test('one is drawn at a time, and past a short queue the rest are refused at once', async () => {
  const draw = vi.fn(() => new Promise(() => {}));
  const pictures = new Pictures(draw);
  for (let level = 0; level < MAX_WAITING; level++) void pictures.of(String(level), allowed);
  await expect(pictures.of('one more', allowed)).rejects.toThrow(TooManyPictures);
  expect(draw).toHaveBeenCalledTimes(1);
});
