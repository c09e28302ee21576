// What changes on nearly every tick, as rows of whole numbers: a body's motion and a robot's aim.

import { direction, type SceneBody, type Vec, wrapAngle } from '@throughline/sim';
import type { DiscreteBody } from './discrete-state.ts';
import { type Column, PLAIN, type Table } from './table.ts';

/** Quantization steps per metre, m/s and turn. Each is under a pixel, even with the camera on a quarter-size robot. */
export const STEPS = { metre: 256, speed: 32, turn: 2048 } as const;

const PLACE: Column = { isSmooth: true, period: 0 };
const ANGLE: Column = { isSmooth: false, period: STEPS.turn };

/** x, y, the speed along each, the angle, and 1 if it is flying. */
export const MOTION_COLUMNS = [PLACE, PLACE, PLAIN, PLAIN, ANGLE, PLAIN];
export const AIM_COLUMNS = [ANGLE];

const stepsOfTurn = (angle: number): number => Math.round((angle / (2 * Math.PI)) * STEPS.turn);
const angleOf = (steps: number): number => wrapAngle(((steps & (STEPS.turn - 1)) / STEPS.turn) * 2 * Math.PI);

export function addMotion(table: Table, { position, velocity, angle, isFlying }: SceneBody): void {
  const { cells } = table;
  const at = table.addRow();
  cells[at] = Math.round(position.x * STEPS.metre);
  cells[at + 1] = Math.round(position.y * STEPS.metre);
  cells[at + 2] = Math.round(velocity.x * STEPS.speed);
  cells[at + 3] = Math.round(velocity.y * STEPS.speed);
  cells[at + 4] = stepsOfTurn(angle);
  cells[at + 5] = isFlying ? 1 : 0;
}

/** Written out, like `copyBody`: playback makes one for every body on every tick, and a spread is several times slower. */
export function bodyAt(body: DiscreteBody, { cells }: Table, row: number): SceneBody {
  const at = row * MOTION_COLUMNS.length;
  return {
    id: body.id,
    kind: body.kind,
    position: { x: (cells[at] as number) / STEPS.metre, y: (cells[at + 1] as number) / STEPS.metre },
    velocity: { x: (cells[at + 2] as number) / STEPS.speed, y: (cells[at + 3] as number) / STEPS.speed },
    angle: angleOf(cells[at + 4] as number),
    size: body.size,
    aspect: body.aspect,
    scale: body.scale,
    mass: body.mass,
    isFlying: body.isFlying ?? cells[at + 5] === 1,
    crossings: body.crossings,
    lastPortal: body.lastPortal,
    down: body.down,
    mirrored: body.mirrored,
    pace: body.pace,
    colour: body.colour,
    hourShift: body.hourShift,
  };
}

export function addAim(table: Table, aim: Vec): void {
  table.cells[table.addRow()] = stepsOfTurn(Math.atan2(aim.y, aim.x));
}

export const aimAt = ({ cells }: Table, row: number): Vec => direction(angleOf(cells[row] as number));
