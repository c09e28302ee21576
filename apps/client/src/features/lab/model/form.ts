import type { Field } from '@throughline/fling';

/** The lab's inputs as they were typed, so that a link or a field can hold something unreadable and say so. */
export interface Form extends Readonly<Record<Field, string>> {
  readonly hasDrag: boolean;
}

interface Caption {
  readonly label: string;
  readonly symbol?: string;
  readonly unit: string;
}

export const CAPTIONS: Readonly<Record<Field, Caption>> = {
  velocity: { label: 'Initial velocity', symbol: 'v₀', unit: 'm/s' },
  height: { label: 'Height', symbol: 'h', unit: 'm' },
  gravity: { label: 'Gravity', symbol: 'g', unit: 'm/s²' },
  efficiency: { label: 'Efficiency', symbol: 'e', unit: '%' },
  pace: { label: 'Pace', symbol: 'τ', unit: '×' },
  portalVelocity: { label: 'Portal velocity', symbol: 'V', unit: 'm/s' },
  mass: { label: 'Mass', symbol: 'm', unit: 'kg' },
  angle: { label: 'Exit angle', symbol: 'θ', unit: '°' },
  exitHeight: { label: 'Exit height', symbol: 'H', unit: 'm' },
  linearDrag: { label: 'Linear drag', symbol: 'd₁', unit: 'kg/s' },
  quadraticDrag: { label: 'Quadratic drag', symbol: 'd₂', unit: 'kg/m' },
  exitSpeed: { label: 'Speed to reach', unit: 'm/s' },
  gap: { label: 'Gap to clear', unit: 'm' },
};

export const FIELDS = Object.keys(CAPTIONS) as Field[];

export const START: Form = {
  velocity: '0',
  height: '50',
  gravity: '9.81',
  efficiency: '100',
  pace: '1',
  portalVelocity: '0',
  mass: '70',
  angle: '45',
  exitHeight: '0',
  hasDrag: false,
  linearDrag: '0',
  // ½ρCA for the game's 0.8 m cube, face on (C = 1.05), in air at sea level.
  quadraticDrag: '0.4',
  exitSpeed: '40',
  gap: '30',
};
