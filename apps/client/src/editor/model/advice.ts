import { kindOf } from '@throughline/sim';
import { titleOf } from './fields.ts';
import type { Plan } from './plan.ts';
import { idsIn, referencesOf } from './wiring.ts';

export interface Advice {
  readonly text: string;
  /** Of the element that it is about. */
  readonly index?: number;
}

/** What the format allows, but is more often forgotten than meant. */
export function adviceOn({ elements }: Plan): Advice[] {
  const named = new Set(elements.flatMap((element) => referencesOf(element).flatMap((field) => idsIn(element, field))));
  const idle = elements.flatMap((element, index) =>
    kindOf(element).signal && !named.has(element.id ?? '')
      ? [{ index, text: `${titleOf(element.type)} drives nothing yet.` }]
      : [],
  );
  return elements.some(({ type }) => type === 'exit') ? idle : [{ text: 'With no exit, it is a sandbox.' }, ...idle];
}
