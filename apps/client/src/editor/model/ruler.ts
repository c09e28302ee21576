// The fling ruler. It asks the game's own forecast about a ball that stands in for a robot.

import { addTimes, type Element, elementSchema, facingVector, forecast, type Vec } from '@throughline/sim';
import type { BodyArc } from '../../arcs.ts';
import { movePart } from './moving.ts';
import { type Plan, terrainIn, toPoint } from './plan.ts';
import { type Preview, previewOf } from './preview.ts';
import { airFrom, onGrid } from './snapping.ts';

export interface Ruler {
  readonly drop: Vec;
  readonly exit: Vec;
}

export interface Measure extends Preview {
  /** Undefined if the drop is in a wall. */
  readonly arc: BodyArc | undefined;
}

/** A robot's width and weight. */
const STAND_IN = { type: 'ball', size: 1.2, mass: 70 };

/** The plan with the first gun's portals under the drop and at the exit, and the flight through them. */
export function measure(plan: Plan, { drop, exit }: Ruler): Measure {
  const { fires: _fires, widths, ...rules } = plan.guns[0] as Plan['guns'][number];
  const [a, b] = widths.map((width) => ({ at: [0, 0], facing: 90, width }));
  const [start, down, index] = [onGrid(drop), facingVector(6), plan.elements.length];
  const floor = addTimes(start, down, Math.min(airFrom(terrainIn(plan).grid, start, down), start.y));
  const [pair, ball] = [
    { type: 'pair', a, b, ...rules },
    { ...STAND_IN, at: toPoint(start) },
  ].map((data) => elementSchema.parse(data)) as [Element, Element<'ball'>];
  const rigged = { ...plan, elements: [...plan.elements, pair, ball] };
  const preview = previewOf(movePart(movePart(rigged, index, ['a', 'at'], floor), index, ['b', 'at'], exit));
  const body = preview.level.file.elements.includes(ball) ? preview.scene.bodies.at(-1) : undefined;
  return { ...preview, arc: body && { ...forecast(preview.level, preview.scene, body.id), body } };
}
