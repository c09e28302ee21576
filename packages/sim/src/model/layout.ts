import { type FaceOf, faceById, type Slab } from '../level/faces.ts';
import type { Gun } from '../level/settings.ts';
import { faceOfSlab } from '../level/slab.ts';
import { elementOfKey, sideOfKey, type Wall } from '../level/wall.ts';
import { pairEffects } from '../pair-rules/effects.ts';
import { CutWalls } from '../portals/cut.ts';
import { isOpen, type Portal, pairOf } from '../portals/portal.ts';
import { spend } from '../work.ts';
import type { Element, ElementStatus } from './element.ts';
import { elementsByRule } from './element-rules.ts';
import type { Level } from './level.ts';
import type { State } from './state.ts';
import type { ChangingWorld, KindOf, Layout } from './world.ts';

/** The portals of one gun or element. */
interface Made {
  /** The gun's placements or the element's status. Neither is ever changed in place. */
  readonly from: unknown;
  readonly portals: readonly Portal[];
  /** Whether they were worked out from where a platform is. */
  readonly isCarried: boolean;
}

interface CachedLayout {
  readonly level: Level;
  /** The guns' by seat, and the elements' by index. */
  readonly guns: readonly (Made | undefined)[];
  readonly fixed: ReadonlyMap<number, Made>;
  readonly robots: number;
  /** The statuses that it was made from, of the elements that make or carry portals. */
  readonly makers: readonly { readonly index: number; readonly status: unknown }[];
  readonly layout: Layout;
}

/**
 * Portals seldom move, so a layout is cached for as long as what it was made from, and the cache can't alter a result.
 * It is kept under each gun's placements, so that a rollback to before a shot still finds it, under those of the gun
 * that shot.
 */
const cache = new WeakMap<object, CachedLayout>();

/** Units of work for making one portal. */
const PORTAL_UNITS = 100;

export function layoutOf(level: Level, state: State, kindOf: KindOf): Layout {
  const { robots } = state;
  let outdated: CachedLayout | undefined;
  for (let index = 0; index < Math.max(1, robots.length); index++) {
    const known = cache.get(robots[index]?.portals ?? level);
    if (known?.level !== level) continue;
    if (isCurrent(known, state)) return known.layout;
    outdated = known;
  }
  const made = makeLayout(level, state, kindOf, outdated);
  if (robots.length === 0) cache.set(level, made);
  for (const { portals } of robots) cache.set(portals, made);
  return made.layout;
}

function isCurrent(known: CachedLayout, { robots, statuses }: State): boolean {
  if (known.robots !== robots.length) return false;
  for (const { seat, portals } of robots) if (known.guns[seat]?.from !== portals) return false;
  for (const { index, status } of known.makers) if (statuses[index] !== status) return false;
  return true;
}

/** Keeps the portals of `outdated` that can't have changed. */
function makeLayout(level: Level, state: State, kindOf: KindOf, outdated: CachedLayout | undefined): CachedLayout {
  const { robots, statuses } = state;
  const findFace = faceFinder(level, statuses, kindOf);
  const portals: Portal[] = [];
  const include = (old: Made | undefined, from: unknown, make: (faceOf: FaceOf) => readonly Portal[]): Made => {
    const made = old && old.from === from && !old.isCarried ? old : madeBy(make, from, findFace);
    for (const portal of made.portals) portals.push(portal);
    return made;
  };

  const guns: Made[] = [];
  for (const { seat, portals: ends } of robots) {
    guns[seat] = include(outdated?.guns[seat], ends, (faceOf) => {
      const identity = { number: seat, name: `gun-${seat + 1}`, owner: seat };
      return pairOf(faceOf, identity, (passage) => pairEffects(gunOf(level, seat), passage), ends);
    });
  }
  const fixed = new Map<number, Made>();
  const makers = level.portalPlatforms.map((index) => ({ index, status: statuses[index] as unknown }));
  for (const { element, index, rule } of elementsByRule(level, kindOf).portals) {
    const status = statuses[index] as ElementStatus;
    fixed.set(
      index,
      include(outdated?.fixed.get(index), status, (faceOf) => rule(element, status, index, level, faceOf)),
    );
    makers.push({ index, status });
  }
  const open = portals.filter(isOpen);
  spend(4 * statuses.length + PORTAL_UNITS * portals.length);
  const statusCache = outdated?.layout.cache ?? { solids: null, wiring: null };
  const layout = { portals, open, walls: new CutWalls(level.faces, open), cache: statusCache };
  return { level, guns, fixed, robots: robots.length, makers, layout };
}

function madeBy(make: (faceOf: FaceOf) => readonly Portal[], from: unknown, findFace: FaceOf): Made {
  let isCarried = false;
  const portals = make((id) => {
    isCarried ||= id < 0;
    return findFace(id);
  });
  return { from, portals, isCarried };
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
    return faceOfSlab(slabOf(level, statuses, kindOf, index), index, sideOfKey(id));
  };
}

export function gunOf(level: Level, seat: number): Gun {
  return level.file.guns[seat % level.file.guns.length] as Gun;
}

/** Lists the portals again, after one has moved. */
export function updateLayout(world: ChangingWorld): void {
  const { portals, open, walls } = layoutOf(world.level, world.state, world.kindOf);
  world.portals = portals;
  world.open = open;
  world.walls = walls;
}

/** Every element's walls of one sort. */
export function wallsOf(
  sort: 'barriers' | 'screens' | 'bridges',
  level: Level,
  statuses: readonly ElementStatus[],
  kindOf: KindOf,
): Wall[] {
  const all: Wall[] = [];
  for (const { element, index, rule } of elementsByRule(level, kindOf)[sort]) {
    for (const wall of rule(element, statuses[index] as ElementStatus, index)) all.push(wall);
  }
  spend(2 * level.file.elements.length + 10 * all.length);
  return all;
}
