import { expect, test } from 'vitest';
import { pageAt } from './pages.ts';

test.each([
  ['/', 'home'],
  ['/solo/', 'solo'],
  ['/r/BCDFGH', 'room'],
  ['/replay/', 'openedReplay'],
  ['/replay/local-1', 'replay'],
  ['/replays', 'replays'],
  ['/replay/a/b', undefined],
  ['/solos', undefined],
])('%s is the page %s', (path, name) => expect(pageAt(path)).toBe(name));
