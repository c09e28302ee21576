// What a pair rule's declaration can say. The declarations are in rules.ts.

import type * as z from 'zod';
import type { Facing } from '../maths/facing.ts';

/** One direction through a pair. */
export interface Passage {
  readonly entry: Facing;
  readonly exit: Facing;
  /** True from end a to end b. A rule that the way back undoes gives the inverse effect when this is false. */
  readonly isForward: boolean;
}

/** The control in the sandbox's Tune dialog. A slider takes its range from the rule's field, and `steps` slides through a list, for a factor. */
export type Tuning = { readonly label: string } & (
  | { readonly control: 'slider'; readonly step: number; readonly unit: string }
  | { readonly control: 'steps'; readonly values: readonly number[]; readonly unit: string }
  | { readonly control: 'toggle' }
  | { readonly control: 'oneOf' | 'anyOf'; readonly names: Readonly<Record<string, string>> }
);

/** Facts about a portal that decide whether an effect is worth a badge. */
interface BadgeContext {
  /** Whether the level built it, rather than a gun. */
  readonly isFixed: boolean;
  /** Whether a body that goes in upright comes out upright. */
  readonly keepsUpright: boolean;
  readonly endsFaceAlike: boolean;
  readonly levelHasKey: boolean;
}

/** A symbol beside a portal. */
interface Badge<Effect> {
  /** SVG path data, in metres about the badge's centre with y up. It should stay within 0.28 m of the centre. */
  readonly path: string;
  readonly paint: 'stroke' | 'fill';
  showsFor(effect: Effect, context: BadgeContext): boolean;
}

export interface PairRule<
  Field extends z.ZodType = z.ZodType,
  Key extends string = string,
  Effect = unknown,
  FrameField extends z.ZodType = z.ZodType,
  Carried extends z.ZodRawShape = z.ZodRawShape,
  Tune extends Tuning = Tuning,
  BadgeName extends string = string,
> {
  /** Its field on a gun and on a fixed pair. It must have a default or be optional, so that older levels still load. */
  readonly field: Field;
  /** What the physics and the view read, as `link[key]`. Replays store it. */
  readonly effect: {
    readonly key: Key;
    /** Its default must change nothing: replays recorded before the rule existed get it, as do frames without `frame`. */
    readonly schema: z.ZodDefault<z.ZodType<Effect>>;
    of(value: z.output<Field>, passage: Passage): NoInfer<Effect>;
  };
  /** A frame has no end a or b, so each has its own value, and the effect comes from the two that are linked. */
  readonly frame?: {
    readonly field: FrameField;
    effect(entry: z.output<FrameField>, exit: z.output<FrameField>): NoInfer<Effect>;
  };
  /** The fields of `Body` that it changes. Scenes and replays include them, and older replays get their defaults. */
  readonly carried?: Carried;
  readonly tune?: Tune;
  readonly badges?: Readonly<Record<BadgeName, Badge<NoInfer<Effect>>>>;
  /** A number beside a pair's portal, and its one-character unit. A null amount shows nothing. */
  readonly readout?: {
    readonly unit: string;
    readonly isSigned?: true;
    amount(effect: NoInfer<Effect>): number | null;
  };
}

/** Infers a declaration's types. A part that is left out is inferred as `never`. */
export function definePairRule<
  Field extends z.ZodDefault | z.ZodOptional,
  const Key extends string,
  Effect,
  FrameField extends z.ZodDefault | z.ZodOptional = never,
  Carried extends Readonly<Record<string, z.ZodDefault>> = never,
  Tune extends Tuning = never,
  BadgeName extends string = never,
>(
  rule: PairRule<Field, Key, Effect, FrameField, Carried, Tune, BadgeName>,
): PairRule<Field, Key, Effect, FrameField, Carried, Tune, BadgeName> {
  return rule;
}
