// The carried camera goes through a portal with no cut. As the robot comes close, the room beyond is wiped over this
// one, drawn as it will be after the crossing. At the mouth each room has half of the screen, so the crossing changes
// nothing.

import { clamp, heightOver, isOpen, type OpenPortal, offsetAlong, type Scene, type SceneBody } from '@throughline/sim';
import { EYE } from '@throughline/spaces';

export interface PortalWipe {
  readonly portal: OpenPortal;
  /** From 0 to 1. */
  readonly opacity: number;
  /** Half-widths in front of the portal from which the wipe spreads. At 0 it covers all that is behind the mouth. */
  readonly eye: number;
}

/** Distances from a portal, in its half-widths, at which the wipe begins, is opaque, and is complete. */
const REACH = { begins: 2.2, opaque: 1.1, complete: 0.15 };

/** Half-widths by which one portal must be nearer than any other to have its wipe in full. */
const CLEAR_LEAD = 0.4;

export function portalWipeOf({ portals }: Scene, { position }: SceneBody): PortalWipe | null {
  const [first, second] = portals
    .filter(isOpen)
    .map((portal) => {
      const [height, aside] = [
        heightOver(portal, position),
        Math.abs(offsetAlong(portal, position)) - portal.halfWidth,
      ];
      const isBehind = height < -REACH.complete * portal.halfWidth;
      return { portal, gap: isBehind ? Infinity : Math.hypot(height, Math.max(0, aside)) / portal.halfWidth };
    })
    .sort((a, b) => a.gap - b.gap);
  if (first === undefined || first.gap >= REACH.begins) return null;
  const share = (end: number): number => clamp((REACH.begins - first.gap) / (REACH.begins - end), 0, 1);
  const lead = clamp(((second?.gap ?? Infinity) - first.gap) / CLEAR_LEAD, 0, 1);
  return { portal: first.portal, opacity: share(REACH.opaque) * lead, eye: EYE.real * (1 - share(REACH.complete)) };
}
