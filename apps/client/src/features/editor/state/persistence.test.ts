import { expect, onTestFinished, test, vi } from 'vitest';
import { Builder } from '../testing/builder.ts';

// A page asks only once, so this has a file to itself.
test('the browser is asked to keep its storage once a level is saved, and not before', () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  onTestFinished(() => vi.unstubAllGlobals());
  const builder = new Builder();
  expect(persist).not.toHaveBeenCalled();
  builder.set(['name'], 'Mine');
  expect(persist).toHaveBeenCalledOnce();
});
