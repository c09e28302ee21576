// The colours of each hour, and where the sun stands.

import { addHours, clamp, isDay, toRadians, type Vec, vec } from '@throughline/sim';
import { mixed, type Rgb, rgbOf } from './rgb.ts';

export interface Daylight {
  /** The sky, from the top down. */
  readonly zenith: Rgb;
  readonly middle: Rgb;
  readonly horizon: Rgb;
  /** Direct light, which at night is the moon's. */
  readonly sun: Rgb;
  /** What white becomes in the shade indoors, and in the open. */
  readonly indoors: Rgb;
  readonly outdoors: Rgb;
  /** How far the stars and far windows have come out, from 0 to 1. */
  readonly night: number;
}

type Key = readonly [hour: number, night: number, ...colours: number[]];

const NIGHT = [1, 0x070b28, 0x121e52, 0x2b4888, 0x7c9cf0, 0x6270b8, 0x6676b6] as const;

/** The colours are in the order of `Daylight`. Shade is cool where the sun is warm, and never grey. */
const KEYS: readonly Key[] = [
  [0, ...NIGHT],
  [4, ...NIGHT],
  [5.25, 0.7, 0x161d55, 0x4a4488, 0xc06e90, 0xa890d8, 0x726eb0, 0x8076b0],
  [6.25, 0.1, 0x4462b4, 0xd694b0, 0xffcb90, 0xffb088, 0x8e7ea2, 0xe8bcbc],
  [8.5, 0, 0x4a9be6, 0x8fc8f2, 0xfdeed2, 0xffdf9e, 0x8e9cb4, 0xfff4e6],
  [12, 0, 0x3d97ee, 0x82c6f8, 0xdaf1fb, 0xffe6a6, 0x94a4b8, 0xffffff],
  [15, 0, 0x4690dc, 0x96c6ea, 0xfce8bc, 0xffd688, 0x9e9ca4, 0xfff1d8],
  [17, 0, 0x5a70be, 0xe4a69a, 0xffd382, 0xffb058, 0xa6888c, 0xffd2a8],
  [18, 0.25, 0x45368e, 0xcc5a8a, 0xff9d55, 0xff8444, 0x9a6a86, 0xe6988e],
  [19, 0.75, 0x1d1b5c, 0x5a3e90, 0xcc628a, 0xc088d8, 0x7a66b0, 0x8a74b2],
  [20.5, ...NIGHT],
  [24, ...NIGHT],
];

/** `hour` is from 0 up to 24. */
export function daylightAt(hour: number): Daylight {
  const next = KEYS.findIndex(([from]) => from > hour);
  const [[from, wasNight, ...was], [to, isNight, ...is]] = [KEYS[next - 1] as Key, KEYS[next] as Key];
  const share = (hour - from) / (to - from);
  const colour = (index: number): Rgb => mixed(rgbOf(was[index] as number), rgbOf(is[index] as number), share);
  return {
    zenith: colour(0),
    middle: colour(1),
    horizon: colour(2),
    sun: colour(3),
    indoors: colour(4),
    outdoors: colour(5),
    night: wasNight + share * (isNight - wasNight),
  };
}

/** The sun is highest after noon, so that the default hour has slanting beams. */
export const HIGHEST_HOUR = 13.5;

/** Degrees from upright. Steeper beams look like pillars, and flatter ones miss the floor. */
const SLANT = { perHour: 10, least: 10, most: 36 };

/** The way that the sun's light goes, or at night the moon's. */
export function sunDirection(hour: number): Vec {
  const hours = HIGHEST_HOUR - (isDay(hour) ? hour : addHours(hour, 12));
  const slant = toRadians(clamp(Math.abs(hours) * SLANT.perHour, SLANT.least, SLANT.most));
  return vec((hours < 0 ? -1 : 1) * Math.sin(slant), -Math.cos(slant));
}
