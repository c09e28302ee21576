import { TUNE_CONTROLS } from '@throughline/sim';
import { expect, test, vi } from 'vitest';
import { RuleControl } from './rule-control.tsx';

test("a rule's slider has the range of the rule's field", () => {
  const tune = TUNE_CONTROLS.find(({ name }) => name === 'efficiency');
  const { props } = RuleControl({ tune, value: 150, set: vi.fn() });
  expect(props).toMatchObject({ label: 'Efficiency', min: 0, max: 200, step: 5, value: 150, text: '150%' });
});

test('a list has a switch for each option, and keeps the declared order', () => {
  const tune = { label: 'Removes', control: 'anyOf', names: { r: 'red', g: 'green', b: 'blue' } };
  const set = vi.fn();
  const [red, , blue] = RuleControl({ tune, value: ['b'], set }).props.children.map(({ props }) => props);
  expect([red, blue]).toMatchObject([
    { label: 'Removes red', isOn: false },
    { label: 'Removes blue', isOn: true },
  ]);
  red.set(true);
  blue.set(false);
  expect(set.mock.calls).toEqual([[['r', 'b']], [[]]]);
});
