import { TUNE_CONTROLS } from '@throughline/sim';
import { expect, test, vi } from 'vitest';
import { RuleControl } from './rule-control.tsx';

test("a rule's slider has the range of the rule's field", () => {
  const tune = TUNE_CONTROLS.find(({ name }) => name === 'efficiency');
  const { props } = RuleControl({ tune, value: 150, set: vi.fn() });
  expect(props).toMatchObject({ label: 'Efficiency', min: 0, max: 200, step: 5, value: 150, text: '150%' });
});

test('pace slides from a quarter to four, with 1 in the middle', () => {
  const [tune, set] = [TUNE_CONTROLS.find(({ name }) => name === 'pace'), vi.fn()];
  const { props } = RuleControl({ tune, value: 1.1, set });
  expect(props).toMatchObject({ value: props.max / 2, text: '1.1×' });
  for (const index of [props.min, props.value, props.max]) props.set(index);
  expect(set.mock.calls).toEqual([[0.25], [1], [4]]);
});

test('a list has a button for each option, and keeps the declared order', () => {
  const tune = { label: 'Removes', control: 'anyOf', names: { r: 'red', g: 'green', b: 'blue' } };
  const set = vi.fn();
  const [, list] = RuleControl({ tune, value: ['b'], set }).props.children;
  const [red, , blue] = list.type(list.props).props.children.map(({ props }) => props);
  expect([list.props.label, red['aria-pressed'], blue['aria-pressed']]).toEqual(['Removes', false, true]);
  red.onClick();
  blue.onClick();
  expect(set.mock.calls).toEqual([[['r', 'b']], [[]]]);
});
