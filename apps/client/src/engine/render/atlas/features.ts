// Chooses a room's windows and murals: a few, in rows, and never behind something that a player must see.

import {
  add,
  type Box,
  boxAround,
  direction,
  distance,
  type Element,
  type Level,
  overlaps,
  sub,
  tileAt,
  times,
  toRadians,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import { isHidden, presentationOf } from '../../elements/registry.ts';
import { fill, polygon } from '../art/canvas.ts';
import { type Decal, decalAt } from '../art/decal.ts';
import { css } from '../art/palette.ts';
import { pick, scatter, steps } from '../themes/shared/random.ts';
import type { Feature, Theme } from '../themes/shared/theme.ts';
import { isAir, type Site } from './dressing.ts';

/** Metres from a floor up to a window, where there is room: over the dado, and over a robot's head. */
const SILL = 1.25;

/** Metres by which a feature may be shorter than the tallest that fits, and still be chosen. */
const CHOICE = 1;

/** Metres: the height of a storey, the least that is split off as one, and the wall that is left between two. */
const STOREY = { height: 7, least: 3, gap: 0.7 };

/** Within `reach` metres, which is about a room, a feature has at most so many others, and none is the same. */
const NEIGHBOURS = { reach: 17, most: 3, windows: 2 };

/** Metres between the middles of two features, at the least, so that bare wall shows between them. */
const SPACING = 5.8;

/** Metres of a slot that must lie above and below a neighbour's middle, for the two to share a row. */
const ROW_MARGIN = 1;

/** Metres that a feature keeps from the middle of an element, and from a line such as a beam or a plank. */
const CLEARANCE = { point: 0.7, line: 0.25 };

/** How much of the wall's colour lies over a window's view, so that it is duller than a robot. */
const GLAZE = 0.2;

/** A clear piece of back wall, in one bay and one storey. */
interface Slot {
  readonly x: number;
  readonly bottom: number;
  readonly top: number;
  /** Whether there is another slot over it. */
  readonly isUnderStorey: boolean;
}

interface Choice {
  readonly feature: Feature;
  readonly at: Vec;
}

export function featuresOf(site: Site): { decal: Decal; opening: readonly Vec[] | undefined }[] {
  const { theme, seed } = site;
  const features = glazedFeaturesOf(theme);
  const rank = ({ x, bottom, top }: Slot): number => top - bottom + scatter(x, bottom, seed);
  const chosen: Choice[] = [];
  // The tallest slots choose first, and so set the rows.
  for (const slot of slotsOf(site).sort((a, b) => rank(b) - rank(a)))
    chosen.push(...choose(slot, features, chosen, seed));
  return chosen.map(({ feature: { drawing, opening }, at }) => ({
    decal: decalAt(drawing, at),
    opening: opening?.map((corner) => add(corner, at)),
  }));
}

function choose(slot: Slot, features: readonly Feature[], chosen: readonly Choice[], seed: number): Choice[] {
  const { x, bottom, top, isUnderStorey } = slot;
  const middle = vec(x, (bottom + top) / 2);
  const near = chosen.filter(({ at }) => distance(at, middle) < NEIGHBOURS.reach);
  if (near.length > NEIGHBOURS.most || near.some(({ at }) => distance(at, middle) < SPACING)) return [];
  const windows = near.filter(({ feature }) => feature.opening).length;
  const row = near.find(({ at }) => bottom + ROW_MARGIN < at.y && at.y < top - ROW_MARGIN)?.at.y;
  const room = row === undefined ? top - bottom : 2 * Math.min(row - bottom, top - row);
  const fitting = features.filter(
    (feature) =>
      feature.drawing.height <= room + 0.01 &&
      !(feature.opening && windows > NEIGHBOURS.windows) &&
      !near.some((other) => other.feature === feature),
  );
  const tallest = Math.max(...fitting.map(({ drawing }) => drawing.height));
  const choices = fitting.filter(({ drawing }) => drawing.height >= tallest - CHOICE);
  if (choices.length === 0) return [];
  // A room's first feature is a window, where one fits.
  const preferred = choices.filter(({ opening }) => opening && windows === 0);
  const feature = pick(preferred.length > 0 ? preferred : choices, scatter(x, bottom, seed + 1));
  const half = feature.drawing.height / 2;
  return [{ feature, at: vec(x, row ?? (isUnderStorey ? top - half : bottom + half)) }];
}

const glazedFeatures = new WeakMap<Theme, Feature[]>();

function glazedFeaturesOf(theme: Theme): Feature[] {
  const known = glazedFeatures.get(theme) ?? theme.backWall.features.map((one) => glazed(one, theme.colours.wall));
  glazedFeatures.set(theme, known);
  return known;
}

function glazed({ drawing, opening }: Feature, wall: number): Feature {
  if (!opening) return { drawing };
  const paint: typeof drawing.paint = (ctx) => {
    fill(ctx, polygon(opening), css(wall, GLAZE));
    drawing.paint(ctx);
  };
  return { drawing: { ...drawing, paint }, opening };
}

/** Each bay's clear stretches of back wall. A tall one is split into storeys. */
function slotsOf({ level, theme, taken }: Site): Slot[] {
  const { bay, features } = theme.backWall;
  const half = Math.max(0, ...features.map(({ drawing }) => drawing.width)) / 2;
  const ground = level.faces.all.reduce((least, { from }) => Math.min(least, from.y), Infinity);
  const obstacles = [...taken, ...level.file.elements.flatMap((element) => extentOf(element, level))];
  const storeysOf = (x: number, bottom: number, top: number): Slot[] => {
    const line = ground + STOREY.height * Math.ceil((bottom + STOREY.least - ground) / STOREY.height);
    if (line + STOREY.gap + STOREY.least > top) return top > bottom ? [{ x, bottom, top, isUnderStorey: false }] : [];
    return [{ x, bottom, top: line, isUnderStorey: true }, ...storeysOf(x, line + STOREY.gap, top)];
  };
  return steps(bay / 2, level.grid.width, bay).flatMap((x) => {
    const near = obstacles.filter(({ left, right }) => left < x + half && right > x - half);
    const isClear = (row: number): boolean => {
      const box = { left: x - half, bottom: row + 0.1, right: x + half, top: row + 0.9 };
      return isAir(level, box) && !near.some((other) => overlaps(other, box));
    };
    const slots: Slot[] = [];
    for (let bottom = 0, top = 0; bottom < level.grid.height; bottom = ++top) {
      while (top < level.grid.height && isClear(top)) top++;
      const isOverFloor = [-1, 0, 1].some((aside) => tileAt(level.grid, Math.floor(x + aside), bottom - 1));
      slots.push(...storeysOf(x, bottom + (isOverFloor ? SILL : 0.1), top - 0.15));
    }
    return slots;
  });
}

/** The back wall that an element is seen against. What hides a wire, such as a beam or a door, counts too. */
function extentOf(element: Element, level: Level): Box[] {
  const lines = presentationOf(element).wireObstacles?.(element, level) ?? [];
  const boxes = lines.map(({ from, to }) => boxAround(from, to, CLEARANCE.line));
  const around = (point: Vec): Box => boxAround(point, point, CLEARANCE.point);
  if (element.type === 'frame' && element.plug) return [...boxes, around(toVec(element.plug))];
  if (!('at' in element) || 'facing' in element || element.type === 'spawn' || isHidden(element)) return boxes;
  const at = toVec(element.at);
  const spanning = (half: Vec): Box => boxAround(sub(at, half), add(at, half), CLEARANCE.line);
  if (element.type === 'plank') return [spanning(times(direction(toRadians(element.angle)), element.length / 2))];
  if (element.type === 'zone') return [spanning(vec(element.width / 2, element.height / 2))];
  return [...boxes, around(at)];
}
