import { expect, test } from 'vitest';
import { TOOL_KEYS } from '../engine/input/sandbox/choices.ts';
import { DEFAULT_BINDINGS } from '../engine/settings/bindings.ts';
import { TEST_KEY } from '../features/editor/model/test-key.ts';

test("no default key is also a sandbox's tool, or the way back from a play-test", () => {
  const codes = [...Object.values(DEFAULT_BINDINGS.keys).flat(), ...Object.values(TOOL_KEYS), `Key${TEST_KEY}`];
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});
