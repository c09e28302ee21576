import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { ROOT } from '../support/throughline.ts';
import { expectPlayableFrom } from './installed.ts';

test('installed from a git URL, the last commit builds itself and serves a playable game', () =>
  expectPlayableFrom(`git+${pathToFileURL(ROOT)}`));
