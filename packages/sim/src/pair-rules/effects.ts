// Turns the rules' values into a link's effects, and copies the rules' fields out of larger objects.

import type { Passage } from './define.ts';
import {
  type Carried,
  carriedFields,
  effectFields,
  type FrameRules,
  type LinkEffects,
  type PairRules,
  RULE_LIST,
  type TunableRules,
  tunableRuleFields,
} from './fields.ts';

export function pairEffects(rules: PairRules, passage: Passage): LinkEffects {
  const effects: Record<string, unknown> = {};
  for (const { name, effect } of RULE_LIST) effects[effect.key] = effect.of(rules[name as keyof PairRules], passage);
  return effects as unknown as LinkEffects;
}

export function frameEffects(entry: FrameRules, exit: FrameRules): LinkEffects {
  const effects = RULE_LIST.map(({ name, effect, frame }) => {
    const key = name as keyof FrameRules;
    return [effect.key, frame ? frame.effect(entry[key], exit[key]) : effect.schema.def.defaultValue];
  });
  return Object.fromEntries(effects);
}

const EFFECT_KEYS = Object.keys(effectFields) as (keyof LinkEffects)[];

export const haveSameEffects = (a: LinkEffects, b: LinkEffects): boolean =>
  EFFECT_KEYS.every((key) => a[key] === b[key]);

/** Makes a function that copies the fields named in `shape` onto `target`. It runs for every body in every scene. */
function copier<Part extends object>(shape: Readonly<Record<keyof Part, unknown>>) {
  const keys = Object.keys(shape) as (keyof Part)[];
  return <Target extends object>(source: Part, target: Target): Target & Part => {
    const result = target as Target & Part;
    for (const key of keys) (result as Part)[key] = source[key];
    return result;
  };
}

export const copyEffects = copier<LinkEffects>(effectFields);
export const copyCarried = copier<Carried>(carriedFields);
export const copyTunableRules = copier<TunableRules>(tunableRuleFields);
