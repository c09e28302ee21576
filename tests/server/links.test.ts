import { test } from 'vitest';
import { expectSolvedThrough } from './solve-through.ts';

test('two bots solve a chamber over the rough link, with no desync', () => expectSolvedThrough('rough'));
