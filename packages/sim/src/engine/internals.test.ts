import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** planck starts the names of its private members with `m_`, `c_`, `s_`, `v_` or `_`. */
const PRIVATE_MEMBER = /\b[mcsv]_[a-z]|(\.|override )_[a-z]/;

test("only internals.ts touches planck's private members", () => {
  const folder = new URL('./', import.meta.url);
  const sources = readdirSync(folder).filter((name) => !name.endsWith('.test.ts'));
  expect(sources.filter((name) => PRIVATE_MEMBER.test(readFileSync(new URL(name, folder), 'utf8')))).toEqual([
    'internals.ts',
  ]);
});
