// The fling ruler, and a launcher's arc. Both use the game's own forecast, for a ball of a robot's size and mass.

import {
  addTimes,
  castRay,
  distance,
  type Element,
  elementSchema,
  type Face,
  facingVector,
  forecast,
  length,
  type Mount,
  outOfWall,
  spanInLevel,
  spansOverlap,
  toVec,
  type Vec,
} from '@throughline/sim';
import type { BodyArc } from '../../../engine/render/arcs.ts';
import {
  elementAt,
  type LevelDoc,
  type Point,
  terrainIn,
  toPoint,
  valueAt,
} from '../../../session/levels/level-doc.ts';
import { fieldsFor } from './fields.ts';
import { movePart } from './moving.ts';
import { type Preview, previewOf } from './preview.ts';
import { platformFacesIn } from './riders.ts';
import { mountsOf } from './shapes.ts';
import { onGrid } from './snapping.ts';

export interface Ruler {
  readonly drop: Vec;
  readonly exit: Vec;
}

export interface Measure extends Preview {
  /** Undefined if the drop is in a wall. */
  readonly arc: BodyArc | undefined;
  /** Which of the two portals lie on something that a gun can't open them on. */
  readonly unshootable: readonly string[];
}

/** A robot's width and weight. */
const STAND_IN = { type: 'ball', size: 1.2, mass: 70 };

/** Previews the document with the first gun's portals under the drop and at the exit, and the flight through them. */
export function measure(doc: LevelDoc, { drop, exit }: Ruler): Measure {
  const { fires: _fires, widths, ...rules } = doc.guns[0] as LevelDoc['guns'][number];
  const [a, b] = widths.map((width) => ({ at: [0, 0], facing: 90, width }));
  const [start, down, index] = [onGrid(drop), facingVector(6), doc.elements.length];
  const below = castRay(
    terrainIn(doc).grid,
    platformFacesIn(doc),
    { from: start, direction: down, reach: start.y },
    () => true,
  );
  const floor = addTimes(start, down, below?.distance ?? start.y);
  const [pair, ball] = [
    { type: 'pair', a, b, ...rules },
    { ...STAND_IN, at: toPoint(start) },
  ].map((data) => elementSchema.parse(data)) as [Element, Element<'ball'>];
  const rigged = { ...doc, elements: [...doc.elements, pair, ball] };
  const laid = movePart(movePart(rigged, index, ['a', 'at'], floor), index, ['b', 'at'], exit);
  const [preview, ends] = [previewOf(laid), mountsOf(elementAt(laid, index))];
  const unshootable = ['entry', 'exit'].filter((_, end) => !isOnPanel(laid, ends[end] as Mount));
  const body = preview.level.file.elements.includes(ball) ? preview.scene.bodies.at(-1) : undefined;
  return { ...preview, unshootable, arc: body && { ...forecast(preview.level, preview.scene, body.id), body } };
}

function isOnPanel(doc: LevelDoc, mount: Mount): boolean {
  const { faces } = terrainIn(doc);
  const seating = spanInLevel(doc.elements, faces, mount);
  if ('cause' in seating) return false;
  return ([...faces.all, ...platformFacesIn(doc)].find(({ id }) => id === seating.face) as Face).surfaces.every(
    (surface) => surface.material === 'panel' || !spansOverlap(seating, { ...surface, face: seating.face }),
  );
}

/** The ruler's result, as text for the status bar. */
export function readingOf({ arc, unshootable }: Measure): string {
  const [crossing, start] = [arc?.crossings[0], arc?.legs[1]];
  if (!arc || !crossing || !start)
    return 'Nothing gets through from there. Start the drop in the air, above a clear floor.';
  const peak = Math.max(...start.map(({ y }) => y)) - crossing.at.y;
  const across = Math.abs(arc.end.at.x - crossing.at.x);
  const pace = crossing.pace === 1 ? '' : `, at pace ${Number(crossing.pace.toFixed(2))}`;
  const flight = `Out at ${crossing.exitSpeed.toFixed(1)} m/s${pace}. It rises ${peak.toFixed(1)} m, and ends ${across.toFixed(1)} m across.`;
  return unshootable.length > 0
    ? `A gun can’t open the ${unshootable.join(' or the ')} there: it needs panel. ${flight}`
    : flight;
}

/** Metres from a pad's wall to the centre of a robot that stands on it. */
const STANDING = 0.65;

/** The flight of an element that starts with a velocity, or of a robot that a mounted one throws. */
export function flightOf(doc: LevelDoc, index: number): BodyArc | undefined {
  const element = elementAt(doc, index);
  const [[field], [mount]] = [fieldsFor(element.type, 'velocity'), mountsOf(element)];
  const velocity = field && (valueAt(element, field.path) as Point);
  if (!velocity || !('at' in element) || length(toVec(velocity)) === 0) return undefined;
  const at = mount ? toPoint(addTimes(toVec(mount.at), outOfWall(mount).direction, STANDING)) : element.at;
  const thrown = mount ? [elementSchema.parse({ ...STAND_IN, at, velocity })] : [];
  const { level, scene } = previewOf({ ...doc, elements: [...doc.elements, ...thrown] });
  const body = scene.bodies.findLast(({ position }) => distance(position, toVec(at)) === 0);
  return body && { ...forecast(level, scene, body.id), body };
}
