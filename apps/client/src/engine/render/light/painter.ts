// Turns lights into the triangles of the light map.

import {
  addHours,
  addTimes,
  type Box,
  between,
  boxAround,
  cross,
  distance,
  dot,
  leftOf,
  sub,
  unit,
  type Vec,
  vec,
  WHITE,
} from '@throughline/sim';
import { boxOfBeam, type Falloff, type LightWriter, type Passage, type Patch, traceLight } from '@throughline/spaces';
import { type Light, type PointLight, type StripLight, slab } from '../art/lights.ts';
import { beamsFrom, DOWN, frameAt, RIGHT, setOut, sunbeam } from './beams.ts';
import { daylightAt } from './daylight.ts';
import type { Occluders } from './occluders.ts';
import { channelShares, grey, mixed, product, rgbOf } from './rgb.ts';
import type { Opening } from './sources.ts';
import type { StillTraces } from './still-traces.ts';

/** Portals through which each kind of light is followed. */
const DEPTH = { sun: 8, lamp: 1, skyGlow: 1, glow: 0 };

/** Radians between the directions in which the sun is traced. They make a shadow softer as it gets longer. */
const SUN_SPREAD = 0.016;

/** The light that a sunbeam scatters: at its opening, out of a portal, and where it lands. */
const SCATTER = {
  opening: { power: 0.34, reach: 13 },
  portal: { power: 0.5, reach: 11 },
  landing: { power: 0.42, reach: 8 },
  /** Metres of beam that give the whole of that power, and under which it gives none. */
  width: { full: 2.2, least: 0.2 },
};

const ALL_ROUND: Falloff = { stretch: 0, focus: 0, isShaft: false };
const CONE: Falloff = { ...ALL_ROUND, focus: 0.9 };
const SHAFT: Falloff = { ...ALL_ROUND, isShaft: true };

export const boxOfLight = (light: Light): Box =>
  light.kind === 'strip' ? boxAround(light.from, light.to, light.reach) : boxAround(light.at, light.at, light.reach);

export function boxOfSunlight(opening: Opening, direction: Vec): Box {
  const { left, bottom, right, top } = boxOfBeam(
    sunbeam({ ...opening, reach: Math.min(opening.reach, opening.from.y) }, direction),
  );
  return boxAround(vec(left, bottom), vec(right, top), SCATTER.opening.reach);
}

/** Paints the lights of one frame. `hour` is the real room's. */
export class LightPainter {
  constructor(
    private readonly writer: LightWriter,
    private readonly occluders: Occluders,
    private readonly still: StillTraces,
    private readonly hour: number,
  ) {
    still.begin(occluders.signature);
  }

  light(light: Light): void {
    if (light.kind === 'strip') this.strip(light);
    else this.point(light);
  }

  /** Returns the patches of its middle direction. */
  sun(opening: Opening, direction: Vec, samples: number): Patch[] {
    // The streaks are laid from the level's origin, so that they run on across the parts of one opening.
    const toLight = frameAt(
      addTimes(opening.from, leftOf(direction), -cross(direction, opening.from)),
      direction,
      opening.reach,
      1,
    );
    // The map adds light as a screen does, so this many of these make up the whole.
    const power = 1 - (1 - opening.power) ** (1 / samples);
    const traces = Array.from({ length: samples }, (_, sample) => {
      const beam = sunbeam(opening, direction, (sample - (samples - 1) / 2) * SUN_SPREAD);
      return traceLight([beam], setOut(toLight), DEPTH.sun, this.occluders.withBodies);
    });
    for (const { outline, passage } of traces.flat())
      this.writer.add(outline, passage.toLight, SHAFT, this.sunlight(passage, power));

    const under = addTimes(between(opening.from, opening.to, 0.5), DOWN, 0.1);
    this.scatter(
      under,
      distance(opening.from, opening.to) * opening.power,
      SCATTER.opening,
      setOut(toLight),
      DEPTH.skyGlow,
    );
    // Bodies are left out, or the whole room would flicker as one walked through the beam.
    for (const patch of traceLight(
      [sunbeam(opening, direction)],
      setOut(toLight),
      DEPTH.sun,
      this.occluders.withoutBodies,
    ))
      this.scatterFrom(patch, opening);
    return traces[samples >> 1] as Patch[];
  }

  private scatterFrom({ starts, ends, rays, occluder, passage }: Patch, { power, isShaft }: Opening): void {
    const way = unit(rays[0]);
    const { a, c, e } = passage.toLight;
    const leftAt = ({ x, y }: Vec): number => Math.max(0, 1 - (a * x + c * y + e)) ** 2;
    const width = Math.abs(dot(sub(starts[1], starts[0]), leftOf(way))) * power;
    const [start, end] = [between(...starts, 0.5), between(...ends, 0.5)];
    if (passage.depth > 0) this.scatter(addTimes(start, way, 0.3), width * leftAt(start), SCATTER.portal, passage, 0);
    if (occluder?.portal === null && (isShaft || passage.depth > 0))
      this.scatter(
        addTimes(end, way, -Math.min(0.3, distance(start, end) / 2)),
        width * leftAt(end),
        SCATTER.landing,
        passage,
        0,
      );
  }

  private scatter(
    at: Vec,
    width: number,
    { power, reach }: typeof SCATTER.opening,
    from: Passage,
    depth: number,
  ): void {
    const { full, least } = SCATTER.width;
    if (width <= least) return;
    const share = Math.min(1, (width - least) / full);
    const start = { ...from, toLight: frameAt(at, RIGHT, reach), depth: 0 };
    for (const { outline, passage } of this.traceGlow(at, reach, start, depth))
      this.writer.add(outline, passage.toLight, ALL_ROUND, this.sunlight(passage, power * share));
  }

  private traceGlow(at: Vec, reach: number, start: Passage, depth: number): readonly Patch[] {
    const key = [at.x, at.y, reach, depth, start.toLight.a, start.toLight.c, start.colour, start.hours].join();
    return this.still.of(key, () => traceLight(beamsFrom(at, reach), start, depth, this.occluders.withoutBodies));
  }

  /** Plain sunlight takes its colour from each node's hour. Once a pair has changed it, it needs a colour of its own. */
  private sunlight({ colour, hours }: Passage, power: number): number[] {
    if (colour === WHITE && hours === 0) return [0, 0, 0, power];
    const { sun } = daylightAt(addHours(this.hour, -hours));
    // A golden sun has so little blue that without its red it would look green, and not cyan.
    const source = colour === WHITE ? sun : mixed(sun, grey(Math.max(...sun)), 0.75);
    return [...product(product(source, channelShares(colour)), grey(power)), 0];
  }

  private point({ kind, at, aim, tint, power, reach }: PointLight): void {
    const colour = product(rgbOf(tint), grey(power));
    const start = setOut(frameAt(at, aim ?? RIGHT, reach));
    const patches =
      kind === 'lamp'
        ? traceLight(beamsFrom(at, reach), start, DEPTH.lamp, this.occluders.withBodies)
        : this.traceGlow(at, reach, start, DEPTH.glow);
    for (const { outline, passage } of patches) {
      const [red, green, blue] = passage.colour === WHITE ? colour : product(colour, channelShares(passage.colour));
      this.writer.add(outline, passage.toLight, aim ? CONE : ALL_ROUND, [red, green, blue, 0]);
    }
  }

  private strip({ from, to, tint, power, reach }: StripLight): void {
    const half = distance(from, to) / 2;
    if (half === 0) return;
    const way = unit(sub(to, from));
    const outline = slab(addTimes(from, way, -reach), addTimes(to, way, reach), 2 * reach);
    const colour = [...product(rgbOf(tint), grey(power)), 0];
    this.writer.add(
      outline,
      frameAt(between(from, to, 0.5), way, reach),
      { ...ALL_ROUND, stretch: half / reach },
      colour,
    );
  }
}
