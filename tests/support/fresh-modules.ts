// Unit test files share a process. Each gets the apps' modules afresh, since they hold state, and leaves no stub behind.

import { afterAll, vi } from 'vitest';

vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
