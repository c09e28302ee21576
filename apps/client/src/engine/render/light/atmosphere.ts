// What a space's colour and hour make of each way of lighting a sprite.

import { CHANNELS, isDay } from '@throughline/sim';
import type { Atmosphere, Condition } from '@throughline/spaces';
import { daylightAt } from './daylight.ts';
import { grey, mixed, product, type Rgb, rgbOf } from './rgb.ts';
import type { Sky } from './sky.ts';
import type { Viewpoint } from './viewpoint.ts';

/** The light that a level has where no source reaches. */
interface Ambience {
  /** It multiplies the hour's shade. */
  readonly tint: Rgb;
  /** Whether there is no light map, so that the shade must do for all of the light. */
  readonly isEven: boolean;
  /** Whether the sun fills the level. Drawn over the distance, it would show where the level ends. */
  readonly isOpenAir: boolean;
}

/** How near to white the shade is for what must read in the darkest corner. */
const LEGIBLE = 0.72;

/** The same for tiles. Night's blue would turn one that takes portals grey, and players are told to look for white. */
const TILES_LEGIBLE = { day: 0.45, night: 0.8 };

/** The share of a lost channel that robots, things and signals keep, so that players can still tell them apart. */
const SPARED = 0.4;

/**
 * A lost channel is replaced by this share of the picture's grey. With all three lost it is nearly the whole, which
 * leaves a silver picture instead of a black one.
 */
const STAND_IN = { some: 0.45, all: 0.9 };

/** Views fade toward a deep shade of their own sky, with some of this in it. */
const FOG = rgbOf(0x1c3090);

export function atmosphereAt({ channels, hour }: Viewpoint, ambience: Ambience, sky: Sky): Atmosphere {
  const daylight = daylightAt(hour);
  const { sun, outdoors, night } = daylight;
  const indoors = ambience.isEven ? mixed(daylight.indoors, outdoors, 0.8) : product(daylight.indoors, ambience.tint);
  const standIn = STAND_IN.all + (STAND_IN.some - STAND_IN.all) * Math.max(...channels);
  const fog = mixed(product(daylight.middle, grey(0.5)), FOG, 0.55);

  /** The shader's `aAmbient`, `aSun`, `aChannels` and `aFog`. `gain` is for light that falls on it, `glow` for the air. */
  const shade = (ambient: Rgb, gain: number, glow: number, spared: number, fogged: number): Uint32Array => {
    const shares = [...ambient, gain, ...sun, glow, ...mixed(channels, grey(1), spared), standIn, ...fog, fogged];
    return new Uint32Array(Uint8ClampedArray.from(shares, (share) => 255 * share).buffer);
  };
  const overDistance = ambience.isOpenAir ? 0 : 0.5;
  const tilesLegible = TILES_LEGIBLE.day + night * (TILES_LEGIBLE.night - TILES_LEGIBLE.day);
  const emissive = shade(grey(1), 0, 0, SPARED, 0.6);
  const has = ({ has }: Condition): number =>
    has === 'day' || has === 'night'
      ? Number(isDay(hour) === (has === 'day'))
      : (channels[CHANNELS.indexOf(has)] as number);
  return {
    sky: sky.at(hour, daylight),
    shades: {
      scenery: shade(indoors, 1, 0.58, 0, 1),
      ground: shade(mixed(outdoors, grey(1), tilesLegible), 0.7, 0.1, 0, 1),
      outdoors: shade(outdoors, 0, overDistance, 0, 1),
      legible: shade(mixed(daylight.indoors, grey(1), LEGIBLE), 0.4, 0.04, SPARED, 0.6),
      sky: shade(grey(1), 0, overDistance, 0, 0.6),
      emissive,
      nightGlow: emissive,
      overlay: shade(grey(1), 0, 0, 1, 0),
    },
    presence({ lighting, shownIf }) {
      const share = lighting === 'nightGlow' ? night : 1;
      return shownIf === undefined ? share : share * (shownIf.lacks ? 1 - has(shownIf) : has(shownIf));
    },
  };
}
