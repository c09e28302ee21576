import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLAGS } from './flags.ts';

test('the hosting page has every flag of serve, with its variable and its default', () => {
  const page = readFileSync(new URL('../../../../docs/hosting.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `(--[\w-]+)` \| `(\w+)` \| (?:`(.+?)` )?\|/gm)];
  const documented = rows.map(([, name, variable, fallback = null]) => [name, variable, fallback]);
  const real = Object.values(FLAGS).map(({ usage, variable, fallback }) => [usage.split(' ')[0], variable, fallback]);
  expect(documented.sort()).toEqual(real.sort());
});
