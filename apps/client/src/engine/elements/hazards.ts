import { add, clamp, isSolidAt, lineOf, sub, toVec, vec } from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { angleOf } from '../render/looks/pen.ts';
import { drawLamp, type Look } from './look.ts';

export const fizzler: Look<'fizzler'> = (pen, element, { on }, { seconds }) => {
  const { from, to } = lineOf(element);
  if (on) pen.band('field', from, to, { shift: 1.2 * seconds });
  else pen.band('dashes', from, to, { tint: COLOUR.fizzler, alpha: 0.45 });
  for (const [end, other] of [
    [from, to],
    [to, from],
  ] as const) {
    pen.moved(end, angleOf(sub(other, end))).stamp('electrode', { at: vec(0.1, 0) });
  }
  if (element.inputs.length > 0) drawLamp(pen, to, on, 0.45);
};

/** Metres of pool for each bubble and for each skull, and the most of either that a pool has. */
const SPACING = { bubble: 0.9, skull: 5, most: 24 };

export const acid: Look<'acid'> = (pen, { at, width, height }, _status, { level, seconds }) => {
  // A pool in a ceiling is for robots that fall upward, and its surface faces them.
  const isRockBeyond = (way: number): boolean =>
    isSolidAt(level.grid, add(toVec(at), vec(0, way * (height / 2 + 0.5))));
  const up = isRockBeyond(1) && !isRockBeyond(-1) ? -1 : 1;
  const [pool, half] = [pen.moved(add(toVec(at), vec(0, (up * height) / 2)), 0, 1, up), width / 2];
  const spread = (pitch: number): number[] => {
    const count = clamp(Math.round(width / pitch), 1, SPACING.most);
    return Array.from({ length: count }, (_, place) => ((place + 0.5) * width) / count - half);
  };
  pool.stamp('fade', { at: vec(0, 0.4), angle: Math.PI, width, height: 1.1, tint: COLOUR.acid, alpha: 0.45 });
  const depths = { at: vec(0, -height / 2 - 0.1), width, height: height - 0.2 };
  pool.stamp('block', { ...depths, tint: 0x3f7d14 });
  pool.stamp('fade', { ...depths, tint: COLOUR.acid });
  pool.band('waves', vec(-half, -0.05), vec(half, -0.05), { shift: 0.4 * seconds });
  for (const [place, x] of spread(SPACING.bubble).entries()) {
    const risen = (0.35 * seconds + 0.618 * place) % 1;
    const bubble = vec(x + 0.1 * Math.sin(7 * risen + place), (risen - 1) * (height - 0.15));
    pool.stamp('ring', { at: bubble, size: 0.1 + 0.18 * risen, tint: 0xf2ffc4, alpha: Math.min(1, 6 * (1 - risen)) });
  }
  for (const x of spread(SPACING.skull)) {
    pool.stamp('skull', {
      at: vec(x, -Math.min(0.55, height / 2) + 0.03 * Math.sin(1.5 * seconds + x)),
      size: Math.min(0.8, height),
    });
  }
};
