import { type Face, type FaceOf, faceById, type Slab } from '../level/faces.ts';
import type { Gun } from '../level/settings.ts';
import { facesOfSlab } from '../level/slab.ts';
import { elementOfKey, sideOfKey, type Wall } from '../level/wall.ts';
import { pairEffects } from '../pair-rules/effects.ts';
import { CutWalls } from '../portals/cut.ts';
import { isOpen, pairOf } from '../portals/portal.ts';
import { spend } from '../work.ts';
import type { Element, ElementStatus } from './element.ts';
import type { Level } from './level.ts';
import type { Robot } from './robot.ts';
import type { State } from './state.ts';
import type { KindOf, Layout, World } from './world.ts';

type Guns = readonly Pick<Robot, 'seat' | 'portals'>[];

interface CachedLayout {
  readonly level: Level;
  readonly guns: Guns;
  readonly statuses: readonly ElementStatus[];
  /** The indices of the elements that make or carry portals. */
  readonly makers: readonly number[];
  readonly layout: Layout;
}

/**
 * Portals seldom move, so a layout is cached for as long as the placements that it was made from. Those are never
 * changed in place, so the cache can't alter a result. It is kept under each gun's placements, so that a rollback or a
 * recorder that goes back to before a shot still finds it, under those of the gun that shot.
 */
const cache = new WeakMap<object, CachedLayout>();

/** Units of work for making one portal. */
const PORTAL_UNITS = 100;

export function layoutOf(level: Level, { robots, statuses }: State, kindOf: KindOf): Layout {
  for (let index = 0; index < Math.max(1, robots.length); index++) {
    const known = cache.get(robots[index]?.portals ?? level);
    const isCurrent =
      known?.level === level &&
      areSame(known.guns, robots) &&
      known.makers.every((maker) => known.statuses[maker] === statuses[maker]);
    if (isCurrent) return known.layout;
  }

  const guns = robots.map(({ seat, portals }) => ({ seat, portals }));
  const faceOf = faceFinder(level, statuses, kindOf);
  const shot = guns.flatMap(({ seat, portals }) => {
    const identity = { number: seat, name: `gun-${seat + 1}`, owner: seat };
    return pairOf(faceOf, identity, (passage) => pairEffects(gunOf(level, seat), passage), portals);
  });
  const { elements } = level.file;
  const makers = elements
    .flatMap((element, index) => (kindOf(element).portals ? index : []))
    .concat(level.portalPlatforms);
  const fixed = elements.flatMap(
    (element, index) =>
      kindOf(element).portals?.(element, statuses[index] as ElementStatus, index, level, faceOf) ?? [],
  );
  const portals = [...shot, ...fixed];
  const open = portals.filter(isOpen);
  spend(4 * elements.length + PORTAL_UNITS * portals.length);
  const layout = { portals, open, walls: new CutWalls(level.faces, open) };
  const made = { level, guns, statuses, makers, layout };
  for (const key of guns.length > 0 ? guns.map((gun) => gun.portals) : [level]) cache.set(key, made);
  return layout;
}

/** Expects the index of a platform. */
export function slabOf(level: Level, statuses: readonly ElementStatus[], kindOf: KindOf, index: number): Slab {
  const element = level.file.elements[index] as Element;
  return kindOf(element).slab?.(element, statuses[index] as ElementStatus) as Slab;
}

/** Whether an id is that of a face that a portal could be on. */
export function isFaceOf({ faces, portalPlatforms }: Level, id: number): boolean {
  return id < 0 ? portalPlatforms.includes(elementOfKey(id)) && sideOfKey(id) < 4 : id < faces.all.length;
}

export function faceFinder(level: Level, statuses: readonly ElementStatus[], kindOf: KindOf): FaceOf {
  return (id) => {
    if (id >= 0) return faceById(level.faces, id);
    const index = elementOfKey(id);
    return facesOfSlab(slabOf(level, statuses, kindOf, index), index)[sideOfKey(id)] as Face;
  };
}

function areSame(a: Guns, b: Guns): boolean {
  return (
    a.length === b.length &&
    a.every(({ seat, portals }, index) => seat === b[index]?.seat && portals === b[index].portals)
  );
}

export function gunOf(level: Level, seat: number): Gun {
  return level.file.guns[seat % level.file.guns.length] as Gun;
}

/** Lists the portals again, after one has moved. */
export function updateLayout(world: World): void {
  Object.assign(world, layoutOf(world.level, world.state, world.kindOf));
}

/** Every element's walls of one sort. */
export function wallsOf(
  sort: 'barriers' | 'screens' | 'bridges',
  level: Level,
  statuses: readonly ElementStatus[],
  kindOf: KindOf,
): Wall[] {
  const all: Wall[] = [];
  level.file.elements.forEach((element, index) => {
    const walls = kindOf(element)[sort]?.(element, statuses[index] as ElementStatus, index);
    if (walls) all.push(...walls);
  });
  spend(2 * level.file.elements.length + 10 * all.length);
  return all;
}
