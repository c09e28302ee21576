// Levels for testing the search. One robot can finish each of those in `tuned` and `unseen`, by two to five ideas. The
// search was developed on the first set, and the second is kept to show how it does on levels that it was not.
// `released` has chambers as they were in 0.1.0, with faults that players found.

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readLevel } from '@throughline/sim';

const FOLDER = new URL('puzzles/', import.meta.url);

export const puzzle = (name) => readLevel(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8'));

export const puzzlesIn = (set) => readdirSync(new URL(set, FOLDER)).map((file) => `${set}/${basename(file, '.json')}`);
