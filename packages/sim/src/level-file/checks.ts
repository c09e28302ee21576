// What a schema cannot say about a level: how its parts fit the walls and each other.

import { checkReference, oneOfType } from '../elements/references.ts';
import { kindOf } from '../elements/registry.ts';
import { type Problem, quote } from '../files/problems.ts';
import type { Faces } from '../level/faces.ts';
import { toVec } from '../level/fields.ts';
import { spansOverlap, type WallSpan } from '../level/mount.ts';
import { startsInWall } from '../level/starts-in-wall.ts';
import { type Grid, isSolidAt, TILES } from '../level/tiles.ts';
import { LIMITS, MAX_SEATS } from '../limits.ts';
import type { Element } from '../model/element.ts';
import { jointOf } from './joints.ts';
import { spanInLevel } from './mounts.ts';

export function checkRows(rows: readonly string[]): Problem[] {
  const width = commonestLength(rows);
  if (width * rows.length > LIMITS.tiles) {
    return [{ path: ['rows'], cause: `must have at most ${LIMITS.tiles} tiles, but has ${width * rows.length}` }];
  }
  return rows.flatMap((row, index): Problem[] => {
    const path = ['rows', index];
    const characters = Array.from(row);
    const column = characters.findIndex((character) => !TILES.has(character));
    if (column >= 0) {
      const known = [...TILES.keys()].join(' ');
      return [{ path, cause: `has ${quote(characters[column])} at x = ${column}, which is not a tile (${known})` }];
    }
    return row.length === width ? [] : [{ path, cause: `has ${row.length} tiles, but the other rows have ${width}` }];
  });
}

/** Measuring against the commonest length blames the odd row, even when it is the first. */
function commonestLength(rows: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const row of rows) counts.set(row.length, (counts.get(row.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export function checkElements(elements: readonly Element[], grid: Grid, faces: Faces): Problem[] {
  const { problems, openings } = checkMounts(elements, faces);
  const jointed = new Set(
    elements.flatMap(
      (element) =>
        kindOf(element)
          .jointEnds?.(element)
          .map(({ body }) => body) ?? [],
    ),
  );
  return [
    ...checkCounts(elements),
    ...problems,
    ...elements.flatMap((element, index) =>
      within(index, [
        ...checkId(elements, index),
        ...checkWires(elements, element),
        ...checkJoint(elements, index),
        ...checkPlace(element),
        ...(kindOf(element).check?.(element, { elements, index, grid, kindOf }) ?? []),
      ]),
    ),
  ];

  function checkPlace(element: Element): Problem[] {
    if (!('at' in element) || kindOf(element).mounts || kindOf(element).joint) return [];
    const [centre, outline] = [toVec(element.at), kindOf(element).outline?.(element)];
    const fault = (cause: string): Problem[] => [{ path: ['at'], cause: `is [${element.at.join(', ')}], ${cause}` }];
    if (centre.x < 0 || centre.y < 0 || centre.x > grid.width || centre.y > grid.height) {
      return fault(`outside the level's ${grid.width} by ${grid.height} m`);
    }
    // Portals are solid to a jointed body.
    const isJointed = element.id !== undefined && jointed.has(element.id);
    const squeezed = outline
      ? startsInWall(grid, faces, isJointed ? [] : openings, centre, outline)
      : isSolidAt(grid, centre);
    return squeezed ? fault(`which puts the ${element.type} in a wall`) : [];
  }
}

function within(index: number, problems: readonly Problem[]): Problem[] {
  return problems.map(({ path, cause }) => ({ path: ['elements', index, ...path], cause }));
}

function checkCounts(elements: readonly Element[]): Problem[] {
  const path = ['elements'];
  const moving = elements.filter((element) => kindOf(element).body).length;
  if (moving > LIMITS.movingBodies) {
    return [{ path, cause: `must have at most ${LIMITS.movingBodies} moving bodies, but has ${moving}` }];
  }
  const emitters = elements.filter((element) => kindOf(element).isEmitter).length;
  if (emitters > LIMITS.emitters) {
    return [{ path, cause: `must have at most ${LIMITS.emitters} lasers, bridges and winds, but has ${emitters}` }];
  }
  return elements.some((element) => kindOf(element).startPoint) ? [] : [{ path, cause: 'must include a "spawn"' }];
}

function checkId(elements: readonly Element[], index: number): Problem[] {
  const id = elements[index]?.id;
  const first = elements.findIndex((element) => element.id === id);
  if (id === undefined) return [];
  // These names are given to what has no id, and reports would otherwise have two things by one name.
  const [, type, number] = /^([a-zA-Z]+)-(\d+)$/.exec(id) ?? [];
  const unnamed = elements[Number(number)];
  const isSeatName = (type === 'robot' || type === 'gun') && Number(number) >= 1 && Number(number) <= MAX_SEATS;
  if (isSeatName || (unnamed && unnamed.type === type && unnamed.id === undefined)) {
    const owner = isSeatName ? `a player's ${type}` : `elements[${number}], which has no id,`;
    return [{ path: ['id'], cause: `is ${quote(id)}, but ${owner} goes by that name` }];
  }
  if (first === index) return [];
  return [{ path: ['id'], cause: `is ${quote(id)}, which elements[${first}] already uses` }];
}

function checkWires(elements: readonly Element[], element: Element): Problem[] {
  const check = (field: string, ids: readonly string[]): Problem[] =>
    ids.flatMap((id, wire) =>
      checkReference(elements, [field, wire], id, 'a switch', (source) => kindOf(source).signal !== undefined),
    );
  return [
    ...check('inputs', 'inputs' in element ? element.inputs : []),
    ...check('resets', 'resets' in element ? element.resets : []),
  ];
}

function checkJoint(elements: readonly Element[], index: number): Problem[] {
  const joint = jointOf(elements, index);
  return joint && 'cause' in joint ? [joint] : [];
}

function checkMounts(elements: readonly Element[], faces: Faces): { problems: Problem[]; openings: WallSpan[] } {
  const problems: Problem[] = [];
  const taken: (WallSpan & { owner: number })[] = [];
  for (const [index, element] of elements.entries()) {
    for (const mount of kindOf(element).mounts?.(element) ?? []) {
      const span = spanInLevel(elements, faces, mount);
      if ('cause' in span) {
        problems.push(...within(index, [span]));
        continue;
      }
      const rival = taken.find((other) => spansOverlap(span, other));
      if (rival) {
        const { owner } = rival;
        const what = owner === index ? 'its other end' : `${oneOfType(elements[owner] as Element)}, elements[${owner}]`;
        problems.push(...within(index, [{ path: mount.path, cause: `overlaps ${what}` }]));
      }
      taken.push({ ...span, owner: index });
    }
  }
  return {
    problems,
    openings: taken.filter(({ owner, face }) => face >= 0 && kindOf(elements[owner] as Element).portals),
  };
}
