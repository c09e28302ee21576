// What stops light: rock, elements such as doors, and bodies. Glass and grating let it through.

import {
  add,
  type Box,
  boundsOf,
  boxAround,
  direction,
  type ElementStatus,
  type Faces,
  facesNear,
  type Grid,
  heightOver,
  isOpen,
  isOver,
  isSeeThrough,
  type Level,
  mapPoint,
  type OpenPortal,
  overlaps,
  type Scene,
  type SceneBody,
  times,
  traceFaces,
  type Vec,
} from '@throughline/sim';
import { type Occluder, occluderOfPortal } from '@throughline/spaces';
import { presentationOf } from '../../elements/registry.ts';
import { type Silhouette, slab } from '../art/lights.ts';

/** Metres for which light goes into rock. With the blur it stays short of the far side of one tile. */
const SOAK = 0.4;

/** The share of its size at which a body casts a shadow, so that one which rests on a floor doesn't cut into it. */
const BODY_SHARE = 0.94;

/** The corners of a round body, 1 m across. Like a robot's collider, it is the same after any turn of a portal. */
const ROUND = Array.from({ length: 8 }, (_, corner) => times(direction(((corner + 0.5) * Math.PI) / 4), 0.5));

interface Group {
  readonly box: Box;
  readonly sides: readonly Occluder[];
}

export const rockFacesOf = (grid: Grid): Faces =>
  traceFaces({ ...grid, tiles: grid.tiles.map((tile) => (tile && isSeeThrough(tile) ? null : tile)) });

/** The occluders of one scene. */
export class Occluders {
  /** It changes whenever anything but a body would change a trace. */
  readonly signature: string;
  private readonly fixtures: readonly Group[];
  private readonly all: readonly Group[];

  constructor(
    private readonly rock: Faces,
    { file }: Level,
    scene: Scene,
  ) {
    const portals = scene.portals.filter(isOpen);
    const elements = file.elements.flatMap(
      (element, index) => presentationOf(element).shadows?.(element, scene.statuses[index] as ElementStatus) ?? [],
    );
    const mouths = portals
      .map(occluderOfPortal)
      .map((side) => ({ box: boxAround(side.from, side.to, 0), sides: [side] }));
    const links = portals.map(({ at, halfWidth, link }) => [at, halfWidth, link.transform, link.filter, link.hours]);
    this.signature = JSON.stringify([links, elements]);
    this.fixtures = [...mouths, ...elements.map((corners) => groupOf(corners))];
    this.all = [...this.fixtures, ...scene.bodies.flatMap((body) => groupsOfBody(body, portals))];
  }

  readonly withBodies = (box: Box): Occluder[] => this.within(box, this.all);
  readonly withoutBodies = (box: Box): Occluder[] => this.within(box, this.fixtures);

  private within(box: Box, groups: readonly Group[]): Occluder[] {
    const found: Occluder[] = facesNear(this.rock, box).map(({ from, to }) => ({ from, to, soak: SOAK, portal: null }));
    for (const group of groups) if (overlaps(group.box, box)) for (const side of group.sides) found.push(side);
    return found;
  }
}

/** Light is stopped as it leaves a silhouette, so that the thing itself is lit. */
function groupOf(corners: Silhouette): Group {
  const sides = corners.map((from, index) => ({ from, to: corners.at(index - 1) as Vec, soak: 0, portal: null }));
  return { box: boundsOf(corners), sides };
}

/** A body that is partly in a portal casts a shadow at both ends. */
function groupsOfBody({ kind, position, angle, size, aspect }: SceneBody, portals: readonly OpenPortal[]): Group[] {
  const [across, half] = [BODY_SHARE * size, times(direction(angle), (BODY_SHARE * size * aspect) / 2)];
  const corners =
    kind === 'robot' || kind === 'ball'
      ? ROUND.map((corner) => add(position, times(corner, across)))
      : slab(add(position, times(half, -1)), add(position, half), across);
  const copies = portals
    .filter((portal) => isOver(portal, position) && Math.abs(heightOver(portal, position)) < size * aspect)
    .filter((portal) => !portal.slab || heightOver(portal, position) >= 0)
    .map(({ link }) => (link.flips ? corners.toReversed() : corners).map((corner) => mapPoint(link.transform, corner)));
  return [corners, ...copies].map(groupOf);
}
