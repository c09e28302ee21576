// Keeps what is mounted on a platform with it, through any edit.

import {
  add,
  type Element,
  type Face,
  type Mount,
  spanInLevel,
  startingFaces,
  sub,
  toVec,
  type WallSpan,
  ZERO,
} from '@throughline/sim';
import { type LevelDoc, terrainIn, toPoint, withValue } from '../../../session/levels/level-doc.ts';
import { isSamePath, mountsOf } from './shapes.ts';
import { wallSpotNear } from './snapping.ts';

/** The ids of the platforms that an element is mounted on. */
export const ridesOn = (element: Element): string[] => mountsOf(element).flatMap(({ on }) => on ?? []);

export const platformFacesIn = ({ elements }: LevelDoc): Face[] =>
  elements.flatMap((_, index) => startingFaces(elements, index));

/** Some elements, and those that are mounted on them. */
export function withRiders({ elements }: LevelDoc, indices: readonly number[]): number[] {
  const ids = indices.map((index) => elements[index]?.id);
  const riders = elements.flatMap((element, index) => (ridesOn(element).some((id) => ids.includes(id)) ? index : []));
  return [...new Set([...indices, ...riders])];
}

/** The parts of walls and platforms that are taken up by all but one mount of one element. */
export function takenBesides(doc: LevelDoc, index: number, { path }: Mount): WallSpan[] {
  return doc.elements
    .flatMap((element, other) => mountsOf(element).filter((mount) => other !== index || !isSamePath(mount.path, path)))
    .map((mount) => spanInLevel(doc.elements, terrainIn(doc).faces, mount))
    .filter((seating) => 'face' in seating);
}

const platformOf = ({ elements }: LevelDoc, { on }: Mount): Element<'platform'> | undefined =>
  elements.find(
    (element): element is Element<'platform'> => element.type === 'platform' && on !== undefined && element.id === on,
  );

/** Finishes an edit: a mount goes with a platform that has moved, and back onto one that it is no longer on. */
export function withRidersSeated(before: LevelDoc, after: LevelDoc): LevelDoc {
  const oldMounts = before.elements.flatMap(mountsOf).filter(({ on }) => on !== undefined);
  const seat = (doc: LevelDoc, index: number, mount: Mount): LevelDoc => {
    const [was, platform] = [platformOf(before, mount), platformOf(doc, mount)];
    const hasStayed = oldMounts.some((old) => JSON.stringify(old) === JSON.stringify(mount));
    if (platform === undefined || (hasStayed && was === platform)) return doc;
    const at = add(toVec(mount.at), was && hasStayed ? sub(toVec(platform.at), toVec(was.at)) : ZERO);
    const put = (of: LevelDoc, key: string, value: unknown): LevelDoc =>
      withValue(of, ['elements', index, ...mount.path, key], value);
    const moved = put(doc, 'at', toPoint(at));
    if ('face' in spanInLevel(doc.elements, terrainIn(doc).faces, { ...mount, at: toPoint(at) })) return moved;

    const [faces, taken] = [
      startingFaces(doc.elements, doc.elements.indexOf(platform)),
      takenBesides(doc, index, mount),
    ];
    const alike = faces.filter(({ facing }) => facing * 45 === (mount.facing + 360) % 360);
    const spot = wallSpotNear(alike, at, mount.width, taken) ?? wallSpotNear(faces, at, mount.width, taken);
    return spot ? put(put(doc, 'at', toPoint(spot.at)), 'facing', spot.facing * 45) : moved;
  };
  return after.elements.reduce(
    (doc, element, index) => mountsOf(element).reduce((next, mount) => seat(next, index, mount), doc),
    after,
  );
}
