import { test } from 'vitest';
import { expectSolvedThrough } from './solve-through.ts';

test.each([0, 100, 250, 'rough', 'bad'])('two bots solve a chamber over link %s', (link) => expectSolvedThrough(link));
