// The sky is too far away to move with the level, so it is laid out round the camera.

import { addHours, distance, type Vec, vec } from '@throughline/sim';
import type { Sprite } from '@throughline/spaces';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { Camera } from '../cameras/camera.ts';
import type { Theme } from '../themes/shared/theme.ts';
import { type Daylight, daylightAt, HIGHEST_HOUR } from './daylight.ts';
import { grey, mixed, product, type Rgb, rgbOf, tintOf } from './rgb.ts';

/** Half-heights of the screen, from its middle, at which the sky has each of its three colours. */
const LEVELS = { horizon: 0.3, middle: 0.72, zenith: 1.2 };

/** Half-heights: further than any view of any level goes. */
const ENDLESS = 2000;

const STARS = 160;

/** Steps that spread points evenly over a square, with no pattern to the eye once they are shaken. */
const SPREAD = vec(0.7548777, 0.5698403);

/** Hours. The sun touches the horizon a little outside the day, so that dawn and dusk both show it. */
const [RISES, SETS] = [5.5, 18.6];

/** How near the sky of a place with no air is to midnight's. */
const AIRLESS = 0.9;

/** The sky that one camera sees, at any hour. */
export class Sky {
  /** Its unit is half of the screen's height. */
  private readonly place: (batch: SpriteBatch) => SpriteBatch;
  private readonly halfWidth: number;
  private stars: readonly Sprite[] | null = null;

  constructor(
    private readonly blank: () => SpriteBatch,
    { outline }: Camera,
    private readonly theme: Theme,
  ) {
    const [first, second, third] = outline as [Vec, Vec, Vec];
    const middle = vec((first.x + third.x) / 2, (first.y + third.y) / 2);
    this.place = (batch) => batch.moved(middle, 0, distance(second, third) / 2);
    this.halfWidth = distance(first, second) / distance(second, third);
  }

  at(hour: number, daylight: Daylight): Sprite[] {
    const isAirless = !this.theme.light.hasAir;
    const batch = this.place(this.blank());
    this.drawGradient(batch, daylight);
    if (isAirless || daylight.night > 0) {
      this.stars ??= this.layStars();
      batch.sprites.push(...this.stars);
    }
    const [sun, moon] = [this.placeAt(hour), this.placeAt(addHours(hour, 12))];
    if (moon) {
      const night = batch.faded(daylight.night).moved(moon, 0.5);
      night.draw('glow', { size: 0.9, tint: 0x8fb0ff, alpha: 0.45 });
      night.draw('moon', { size: 0.17 });
    }
    if (sun) {
      batch.draw('glow', { at: sun, size: isAirless ? 0.7 : 1.5, tint: tintOf(daylight.sun), alpha: 0.8 });
      batch.draw('sun', { at: sun, size: 0.3, tint: tintOf(mixed(daylight.sun, grey(1), 0.65)) });
    }
    for (const { drawing, ...place } of this.theme.heavens ?? []) batch.draw(drawing, place);
    return batch.sprites;
  }

  private drawGradient(batch: SpriteBatch, daylight: Daylight): void {
    const { sky: skyTint, hasAir } = this.theme.light;
    const midnight = daylightAt(0);
    const colourOf = (name: keyof typeof LEVELS): Rgb =>
      product(mixed(daylight[name], midnight[name], hasAir ? 0 : AIRLESS), rgbOf(skyTint));
    const stops = [
      [-ENDLESS, 'horizon'],
      [LEVELS.horizon, 'horizon'],
      [LEVELS.middle, 'middle'],
      [LEVELS.zenith, 'zenith'],
      [ENDLESS, 'zenith'],
    ] as const;
    for (const [index, [top, above]] of stops.entries()) {
      const [foot, below] = stops[index - 1] ?? [];
      if (foot === undefined || below === undefined) continue;
      const band = { at: vec(0, (foot + top) / 2), width: 2 * ENDLESS, height: top - foot };
      batch.draw('block', { ...band, tint: tintOf(colourOf(below)), topTint: tintOf(colourOf(above)) });
    }
  }

  /** Where the sun is at an hour, or null if it has set. It keeps near the screen's edges, clear of the chamber. */
  private placeAt(hour: number): Vec | null {
    const across = (hour - HIGHEST_HOUR) / (hour < HIGHEST_HOUR ? HIGHEST_HOUR - RISES : SETS - HIGHEST_HOUR);
    if (Math.abs(across) > 1.1) return null;
    const height = 0.87 - 0.16 * across ** 2 - 0.3 * across ** 20;
    return vec(0.88 * this.halfWidth * Math.sin((across * Math.PI) / 2), height);
  }

  private layStars(): Sprite[] {
    const batch = this.place(this.blank()).lit(this.theme.light.hasAir ? 'nightGlow' : 'emissive');
    const lowest = this.theme.light.hasAir ? -0.4 : -1;
    for (let star = 0; star < STARS; star++) {
      const shake = Math.abs(Math.sin(star * 78.233) * 43758.5453) % 1;
      const [x, y] = [(star * SPREAD.x + 0.08 * shake) % 1, (star * SPREAD.y + 0.37 * shake) % 1];
      batch.draw('dot', {
        at: vec((2 * x - 1) * this.halfWidth, lowest + y * (1.05 - lowest)),
        size: 0.005 + 0.008 * shake ** 4,
        tint: star % 5 === 0 ? 0xffe2c0 : 0xdce8ff,
        alpha: Math.min(1, 0.25 + y) * (0.55 + 0.45 * shake),
      });
    }
    return batch.sprites;
  }
}
