// An edition names all that a run's result depends on: the rules and, for a chamber, its layout. A published version of a
// workshop level never changes, so all of those share one.

import { chamberNamed } from '@throughline/campaign';
import { RULES_VERSION } from '@throughline/sim';
import { fingerprintOf } from '../../levels/fingerprint.ts';

/** Such as "4" or "4 top-shelf 1 9f3c2a1b07de". `level` is a level's id in a room. */
export function editionOf(level: string): string {
  const chamber = chamberNamed(level);
  const layout = chamber ? [chamber.id, chamber.layout ?? 1, fingerprintOf(chamber.level.file).slice(0, 12)] : [];
  return [RULES_VERSION, ...layout].join(' ');
}

/** Whether runs of this edition must be simulated again. A newer release's are left alone, since a cluster may have both. */
export function isOutdated(edition: string): boolean {
  const [rules, id = '', layout] = edition.split(' ');
  if (Number(rules) !== RULES_VERSION) return Number(rules) < RULES_VERSION;
  const chamber = chamberNamed(id);
  return chamber !== undefined && Number(layout) <= (chamber.layout ?? 1) && edition !== editionOf(id);
}
