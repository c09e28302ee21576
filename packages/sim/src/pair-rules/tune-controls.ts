import type * as z from 'zod';
import type { Tuning } from './define.ts';
import { RULE_LIST, type TunableRules } from './fields.ts';

type Slider = Extract<Tuning, { control: 'slider' }>;

/** A rule's control in the sandbox's Tune dialog, with the name of the gun's field that it sets. */
export type TuneControl = { readonly name: keyof TunableRules } & (
  | Exclude<Tuning, Slider>
  | (Slider & { readonly min: number; readonly max: number })
);

export const TUNE_CONTROLS: readonly TuneControl[] = RULE_LIST.flatMap(({ name, field, tune }): TuneControl[] => {
  if (tune === undefined) return [];
  const key = name as keyof TunableRules;
  if (tune.control !== 'slider') return [{ ...tune, name: key }];
  const { minValue: min, maxValue: max } = (field as z.ZodDefault<z.ZodNumber>).unwrap();
  if (!(Number.isFinite(min) && Number.isFinite(max))) {
    throw new TypeError(
      `The pair rule "${name}" has a slider, so its field must be a number with a minimum and a maximum`,
    );
  }
  return [{ ...tune, name: key, min: min as number, max: max as number }];
});
