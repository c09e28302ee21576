import { RULE_LIST } from '@throughline/sim';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { fieldsIn, fieldsOf, GUN_FIELDS } from './fields.ts';

test("every pair rule is in a gun's form and in a fixed pair's", () => {
  const rules = expect.arrayContaining(RULE_LIST.map(({ name }) => name));
  for (const fields of [GUN_FIELDS, fieldsOf('pair')]) expect(fields.map(({ key }) => key)).toEqual(rules);
});

test('a list of fixed words is edited as several choices', () => {
  const [field] = fieldsIn({ colours: z.array(z.enum(['red', 'blue'])).default([]) });
  expect(field).toMatchObject({ form: 'choices', options: ['red', 'blue'], defaultValue: [] });
});
