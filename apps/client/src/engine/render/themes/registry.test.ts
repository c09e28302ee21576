import { afterEach, expect, test, vi } from 'vitest';

/** A fresh registry, whose foundry arrives as `download` says. */
function registryWith(download) {
  vi.resetModules();
  vi.doMock('./foundry/theme.ts', download);
  return import('./registry.ts');
}

afterEach(() => vi.useRealTimers());

test('the default stands in for a place that fails to load', async () => {
  const { isThemeReady, loadTheme, themeOf } = await registryWith(() => Promise.reject(new Error('Offline')));
  expect(isThemeReady('foundry')).toBe(false);
  expect(await loadTheme('foundry')).toBe(themeOf('greenhouse'));
  expect(isThemeReady('foundry')).toBe(true);
});

test('a level waits two seconds for a slow place, and still gets it in the end', async () => {
  let arrive;
  const download = new Promise((resolve) => {
    arrive = resolve;
  });
  const { isThemeReady, loadTheme, themeOf } = await registryWith(() => download);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const loading = loadTheme('foundry');
  vi.advanceTimersByTime(1999);
  expect(isThemeReady('foundry')).toBe(false);
  vi.advanceTimersByTime(1);
  expect(isThemeReady('foundry')).toBe(true);
  const FOUNDRY = {};
  arrive({ FOUNDRY });
  await loading;
  expect(themeOf('foundry')).toBe(FOUNDRY);
});
