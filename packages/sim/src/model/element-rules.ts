// A level's elements, sorted by the rules that they have. Looking a rule up by an element's type takes longer than most
// rules do, so it is done once for each level.

import type { Element, ElementStatus } from './element.ts';
import type { Level } from './level.ts';
import type { ElementRules, KindOf } from './world.ts';

type Rules = ElementRules<Element, ElementStatus>;

/** The rules that are asked of every element while the game is played. */
const LISTED = ['act', 'signal', 'barriers', 'screens', 'bridges', 'portals', 'body'] as const;

/** An element, and one of its rules. */
export interface WithRule<Name extends keyof Rules> {
  readonly element: Element;
  readonly index: number;
  readonly id: string | undefined;
  readonly rule: NonNullable<Rules[Name]>;
}

type ByRule = { readonly [Name in (typeof LISTED)[number]]: readonly WithRule<Name>[] };

const known = new WeakMap<readonly Element[], ByRule>();

/** For each rule, the elements that have it, in the level's order. */
export function elementsByRule({ file: { elements } }: Level, kindOf: KindOf): ByRule {
  let byRule = known.get(elements);
  if (byRule === undefined) {
    byRule = sortByRule(elements, kindOf);
    known.set(elements, byRule);
  }
  return byRule;
}

function sortByRule(elements: readonly Element[], kindOf: KindOf): ByRule {
  const having = (name: keyof ByRule): unknown[] =>
    elements
      .map((element, index) => ({ element, index, id: element.id, rule: kindOf(element)[name] }))
      .filter(({ rule }) => rule !== undefined);
  return Object.fromEntries(LISTED.map((name) => [name, having(name)])) as unknown as ByRule;
}
