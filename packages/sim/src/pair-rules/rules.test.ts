import { describe, expect, test } from 'vitest';
import { sandboxCommandSchema } from '../model/sandbox-command.ts';
import { Bench, room } from '../testing/bench.ts';
import { cube, end, pair } from '../testing/pieces.ts';
import { effectFields, RULE_LIST } from './fields.ts';

describe.each(RULE_LIST)('$name', ({ field, effect, carried = {} }) => {
  test.each([true, false])('changes nothing in a level that does not mention it (from a to b: %s)', (isForward) => {
    const straightOn = { entry: 0, exit: 4, isForward };
    expect(effect.of(field.parse(undefined), straightOn)).toEqual(effect.schema.parse(undefined));
  });

  test('gives a body in an older replay what a new body has', () => {
    const [body] = new Bench(room(6, 4), [cube(3, 2)]).state.bodies;
    for (const [key, schema] of Object.entries(carried)) expect(body[key]).toEqual(schema.parse(undefined));
  });
});

test('no two rules share an effect, and no effect hides the geometry of a link', () => {
  const [{ link }] = new Bench(room(6, 4), [pair(end(2, 1, 90), end(5, 1, 90))]).portals;
  const effects = RULE_LIST.map(({ effect }) => effect.key);
  expect(Object.keys(effectFields)).toEqual(effects);
  expect(Object.keys(link)).toEqual(['exit', 'transform', 'scale', 'turn', 'motion', ...effects]);
});

test("between two frames, the view takes the exit's tint, and gravity turns only if both say so", () => {
  const frames = [
    { type: 'frame', id: 'west', at: [1, 2], facing: 0, link: 'east', tint: '#ff0000' },
    { type: 'frame', id: 'east', at: [7, 2], facing: 180, tint: '#0000ff', turnsGravity: false },
  ];
  expect(new Bench(room(6, 4), frames).portals.map(({ link }) => link)).toMatchObject([
    { tint: 0x0000ff, turnsGravity: false, efficiency: 1 },
    { tint: 0xff0000, turnsGravity: false, efficiency: 1 },
  ]);
});

test("a gun command from before a rule existed gets that rule's default", () => {
  const command = sandboxCommandSchema.parse({ type: 'gun', widths: [2, 2], efficiency: 50 });
  expect(command).toMatchObject({ efficiency: 50, turnsGravity: false, handedness: 'auto' });
});
