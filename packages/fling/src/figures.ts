// How results are named and written, so that the page, its copied text and the command all agree.

import type { Arc } from './arc.ts';
import type { Fling } from './fling.ts';

export type Figure = keyof Fling | keyof Arc;

/** In the order in which they happen. */
export const FIGURES: Readonly<Record<Figure, { readonly label: string; readonly unit: string }>> = {
  fallTime: { label: 'Fall time', unit: 's' },
  entryVelocity: { label: 'Entry velocity', unit: 'm/s' },
  exitVelocity: { label: 'Exit velocity', unit: 'm/s' },
  entryEnergy: { label: 'Entry energy', unit: 'J' },
  exitEnergy: { label: 'Exit energy', unit: 'J' },
  apex: { label: 'Apex', unit: 'm' },
  range: { label: 'Range', unit: 'm' },
  flightTime: { label: 'Flight time', unit: 's' },
};

/** Six significant digits by default, with an exponent only where plain digits would be mostly zeros. */
export function formatFigure(value: number, digits = 6): string {
  const rounded = value.toPrecision(digits);
  return rounded.includes('e+') && Math.abs(value) < 1e12 ? String(Number(rounded)) : rounded;
}
