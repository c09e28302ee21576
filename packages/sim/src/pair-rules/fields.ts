// The schema fields and types that follow from the pair rules' declarations.

import type * as z from 'zod';
import type { PairRule } from './define.ts';
import { PAIR_RULES } from './rules.ts';

type Rules = typeof PAIR_RULES;
type Name = keyof Rules;
type Part<Rule extends Name, Key extends keyof PairRule> = NonNullable<Rules[Rule][Key]>;
type IfDeclared<Declared, Result> = [Declared] extends [never] ? never : Result;
type Output<Shape> = { readonly [Key in keyof Shape]: z.output<Shape[Key]> };

type RuleFields = { [Rule in Name]: Rules[Rule]['field'] };
type FrameFields = { [Rule in Name as IfDeclared<Part<Rule, 'frame'>['field'], Rule>]: Part<Rule, 'frame'>['field'] };
type TunableFields = { [Rule in Name as IfDeclared<Part<Rule, 'tune'>, Rule>]: Rules[Rule]['field'] };
type EffectFields = { [Rule in Name as Rules[Rule]['effect']['key']]: Rules[Rule]['effect']['schema'] };
type CarriedByAnyRule = { [Rule in Name]: Part<Rule, 'carried'> }[Name];
type KeysOfEach<Union> = Union extends unknown ? keyof Union : never;
type CarriedFields = { [Key in KeysOfEach<CarriedByAnyRule>]: Extract<CarriedByAnyRule, Record<Key, unknown>>[Key] };

/** The rules' values on a gun or a fixed pair. */
export type PairRules = z.output<z.ZodObject<RuleFields>>;
export type FrameRules = z.output<z.ZodObject<FrameFields>>;
export type TunableRules = Output<TunableFields>;
/** What the rules do in one direction through a pair. */
export type LinkEffects = Output<EffectFields>;
/** The fields of a body that the rules change. */
export type Carried = Output<CarriedFields>;
export type BadgeName = { [Rule in Name]: keyof Part<Rule, 'badges'> }[Name];

/** The declarations as a list, each with the name of its field. */
export const RULE_LIST: readonly (PairRule & { readonly name: string })[] = Object.entries(PAIR_RULES).map(
  ([name, rule]) => ({ ...rule, name }),
);

/** Merges the fields that `pick` takes from each rule. TypeScript can't follow that, so the caller names the result. */
const fieldsOf = <Shape>(pick: (rule: (typeof RULE_LIST)[number]) => z.ZodRawShape | undefined): Shape =>
  Object.assign({}, ...RULE_LIST.map(pick));

export const pairRuleFields = fieldsOf<RuleFields>(({ name, field }) => ({ [name]: field }));
export const frameRuleFields = fieldsOf<FrameFields>(({ name, frame }) => frame && { [name]: frame.field });
export const tunableRuleFields = fieldsOf<TunableFields>(({ name, field, tune }) => tune && { [name]: field });
export const effectFields = fieldsOf<EffectFields>(({ effect }) => ({ [effect.key]: effect.schema }));
export const carriedFields = fieldsOf<CarriedFields>(({ carried }) => carried);

/** Every rule's badges, each with the key of the effect that decides whether it shows. */
export const BADGES = RULE_LIST.flatMap(({ effect, badges = {} }) =>
  Object.entries(badges).map(([name, badge]) => ({
    ...badge,
    name: name as BadgeName,
    key: effect.key as keyof LinkEffects,
  })),
);
