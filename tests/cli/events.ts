// The kinds of event that the simulation has, and what the manual says of them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support/throughline.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const wordsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);
const quotedIn = (text) => wordsIn(text, /`(\w+)`/g);

/** Types leave nothing to ask at run time, so the kinds of event are read from their source. */
export const KINDS = wordsIn(read('packages/sim/src/model/events.ts'), /readonly type:([^;}]+)/g).flatMap((union) =>
  wordsIn(union, /'(\w+)'/g),
);

const MANUAL = read('docs/command-line.md').match(/^\| `type` .+?(?=^###)/ms)[0];

/** The keys that the manual gives each kind of event, besides `type` and `time`. */
const KEYS = new Map(
  [...MANUAL.matchAll(/^\|(.+?)\|(.*?)\|/gm)].flatMap(([, kinds, keys]) =>
    quotedIn(kinds).map((kind) => [kind, quotedIn(keys)]),
  ),
);

export const KINDS_IN_MANUAL = quotedIn(MANUAL);

export function expectKeysOfManual(events) {
  for (const { type, time, ...details } of events) expect(Object.keys(details), type).toEqual(KEYS.get(type));
}
