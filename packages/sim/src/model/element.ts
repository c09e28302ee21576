import type * as z from 'zod';

/**
 * elements/registry.ts adds `kinds` to this interface. So every layer has the exact type of each element and status, and
 * none has to import the elements, whose rules import those layers.
 *
 * @public Nothing imports it, but it must be exported to be added to.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file.
export interface ElementRegistry {}

type Kinds = ElementRegistry['kinds'];

export type ElementType = keyof Kinds;

export type Element<Type extends ElementType = ElementType> = z.output<Kinds[Type]['schema']>;

export type ElementStatus<Type extends ElementType = ElementType> = Kinds[Type]['start'];
