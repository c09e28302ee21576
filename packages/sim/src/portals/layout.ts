import { type ElementStatus, kindOf } from '../elements/registry.ts';
import type { Level } from '../level/level.ts';
import type { Gun } from '../level/schema.ts';
import { pairEffects } from '../pair-rules/effects.ts';
import type { Robot } from '../player/robot.ts';
import type { State } from '../state.ts';
import { CutWalls } from './cut.ts';
import { isOpen, type OpenPortal, type Portal, pairOf } from './portal.ts';

/** A level's portals as the guns have left them, and its walls with the open ones cut out. */
export interface Layout {
  readonly portals: readonly Portal[];
  readonly open: readonly OpenPortal[];
  readonly walls: CutWalls;
}

type Guns = readonly Pick<Robot, 'seat' | 'portals'>[];

interface Made {
  readonly level: Level;
  readonly guns: Guns;
  readonly statuses: readonly ElementStatus[];
  /** The indices of the elements that make portals. */
  readonly makers: readonly number[];
  readonly layout: Layout;
}

/**
 * Portals move on few ticks, so a layout is kept for as long as the placements that it was made from. Those are never
 * changed in place, which makes this only a saving: it cannot alter a result.
 */
const made = new WeakMap<object, Made>();

export function layoutOf(level: Level, { robots, statuses }: State): Layout {
  const key = robots[0]?.portals ?? level;
  const known = made.get(key);
  const isCurrent =
    known?.level === level &&
    areSame(known.guns, robots) &&
    known.makers.every((index) => known.statuses[index] === statuses[index]);
  if (isCurrent) return known.layout;

  const guns = robots.map(({ seat, portals }) => ({ seat, portals }));
  const shot = guns.flatMap(({ seat, portals }) => {
    const identity = { number: seat, name: `gun-${seat + 1}`, owner: seat };
    return pairOf(level.faces, identity, (passage) => pairEffects(gunOf(level, seat), passage), portals);
  });
  const { elements } = level.file;
  const makers = elements.flatMap((element, index) => (kindOf(element).portals ? index : []));
  const fixed = elements.flatMap(
    (element, index) => kindOf(element).portals?.(element, statuses[index] as ElementStatus, index, level) ?? [],
  );
  const portals = [...shot, ...fixed];
  const open = portals.filter(isOpen);
  const layout = { portals, open, walls: new CutWalls(level.faces, open) };
  made.set(key, { level, guns, statuses, makers, layout });
  return layout;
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
