// The tiles, in a builder's words.

import { type Material, TILES } from '@throughline/sim';
import { titleOf } from './fields.ts';

const BELT = 'A belt carries what rests on it.';
const GRAIN = 'Grain is ice one way, and grips the other.';

const USES: Readonly<Record<Material, string>> = {
  panel: 'Only panel takes a gun’s portals.',
  metal: 'Metal takes no portals.',
  glass: 'Only beams pass through glass.',
  grating: 'Grating stops only bodies.',
  bouncy: 'Bouncy walls give back most of a fall.',
  ice: 'Ice has almost no grip.',
  beltRight: BELT,
  beltLeft: BELT,
  grainRight: GRAIN,
  grainLeft: GRAIN,
};

export function purposeOfTile(letter: string): string {
  const tile = TILES.get(letter);
  return tile ? USES[tile.material] : 'Air digs out room.';
}

export function nameOfTile(letter: string): string {
  const tile = TILES.get(letter);
  if (!tile) return 'Air';
  const slope = { b: '◣', d: '◢', p: '◤', q: '◥' }[letter.toLowerCase()];
  return slope ? `${titleOf(tile.material)} slope ${slope}` : titleOf(tile.material);
}
