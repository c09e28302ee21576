import { type SceneBody, vec, ZERO } from '@throughline/sim';
import { COLOUR } from '../art/palette.ts';
import { KEY_BOW } from '../art/sprites/things.ts';
import type { Pen } from './pen.ts';
import { write } from './readout.ts';

type Thing = Pick<SceneBody, 'kind' | 'position' | 'angle' | 'size' | 'aspect' | 'mirrored'>;

/** Draws any body but a robot. */
export function drawThing(pen: Pen, { kind, position, angle, size, aspect, mirrored }: Thing): void {
  const own = pen.moved(position, angle, mirrored ? -size : size, size);
  if (kind === 'plank') drawPlank(own, aspect / 2);
  else if (kind === 'key') drawKey(own, angle, mirrored);
  else if (kind !== 'robot') own.stamp(kind);
}

/** The letter of its hand stays upright, however it lies. */
function drawKey(pen: Pen, angle: number, isLeft: boolean): void {
  pen.stamp(isLeft ? 'leftKey' : 'rightKey');
  const bow = pen.moved(KEY_BOW, 0, isLeft ? -1 : 1, 1).moved(ZERO, -angle, 1.05);
  write(bow, [isLeft ? 'L' : 'R'], isLeft ? COLOUR.ink : COLOUR.white);
}

function drawPlank(plank: Pen, end: number): void {
  plank.line(vec(-end, 0), vec(end, 0), 1, { tint: COLOUR.ink });
  plank.line(vec(0.2 - end, 0), vec(end - 0.2, 0), 0.62, { tint: COLOUR.steel });
  plank.line(vec(0.9 - end, 0), vec(end - 0.9, 0), 0.62, { tint: COLOUR.cube });
}
