import {
  type Box,
  boxAround,
  type Faces,
  isOpen,
  type Level,
  overlaps,
  type Portal,
  type Scene,
  type Vec,
} from '@throughline/sim';
import {
  type Atmosphere,
  type Illumination,
  LightWriter,
  layOutMap,
  type MapLayout,
  type SpaceNode,
} from '@throughline/spaces';
import type { Light } from '../art/lights.ts';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { Room } from '../atlas/room.ts';
import type { Camera } from '../cameras/camera.ts';
import { atmosphereAt } from './atmosphere.ts';
import { daylightAt, sunDirection } from './daylight.ts';
import { drawMotes } from './motes.ts';
import { Occluders, rockFacesOf } from './occluders.ts';
import { boxOfLight, boxOfSunlight, LightPainter } from './painter.ts';
import { DETAIL, type Quality } from './quality.ts';
import { grey, product, rgbOf } from './rgb.ts';
import { Sky } from './sky.ts';
import { ceilingLightsOf, lightsOf, type Opening, openingsOf } from './sources.ts';
import { StillTraces } from './still-traces.ts';
import { type Viewpoint, viewpointBeyond } from './viewpoint.ts';

/** The light that falls on what is on the screen, in the level's own coordinates. */
export interface LightMap {
  readonly layout: MapLayout;
  /** It is the same object as in the frame before only if nothing has changed. */
  readonly triangles: LightWriter;
}

/** What a frame's light depends on. */
interface LightInput {
  readonly level: Level;
  readonly scene: Scene;
  readonly trees: readonly SpaceNode[];
  readonly hour: number;
  readonly quality: Exclude<Quality, 'off'>;
  /** The time for the motes, and where to draw them. Reduced motion has none. */
  readonly motes: { readonly batch: SpriteBatch; readonly seconds: number } | null;
  opening(portal: Portal): number;
}

/** The share of the hour's shade that is left in a dark level. */
const DARK = 0.5;

/** The share of their power that ceiling lamps have by day, in a room that the sun gets into. */
const LAMPS_BY_DAY = 0.6;

/** Metres from the screen within which a portal's light may still reach it. */
const PORTAL_THROW = 30;

/** The most lights that are traced in a frame. Only a huge level that is seen whole has more. */
const MAX_LIGHTS = 96;

/** Lights one level. */
export class LevelLight {
  private readonly rock: Faces;
  private readonly sun: Vec;
  private readonly still = new StillTraces();
  private readonly openings: readonly { readonly opening: Opening; readonly box: Box }[];
  private readonly ceilingLights: readonly { readonly light: Light; readonly box: Box }[];
  /** The last frame's triangles, and a spare for the next. */
  private writers = [new LightWriter(), new LightWriter()] as const;
  private laid: { readonly key: readonly unknown[]; readonly layout: MapLayout } | null = null;

  constructor(
    private readonly level: Level,
    private readonly room: Room,
    private readonly blank: () => SpriteBatch,
  ) {
    this.rock = rockFacesOf(level.grid);
    this.sun = sunDirection(level.file.hour);
    this.openings = openingsOf(level, room).map((opening) => ({ opening, box: boxOfSunlight(opening, this.sun) }));
    this.ceilingLights = ceilingLightsOf(room).map((light) => ({ light, box: boxOfLight(light) }));
  }

  mapOf({ level, scene, trees, hour, quality, motes, opening }: LightInput): LightMap {
    const { density, sunSamples, hasMotes } = DETAIL[quality];
    const layout = this.layoutOf(trees, density);
    const shown = layout.charts.map(({ box }) => box);
    const isShown = (box: Box): boolean => shown.some((one) => overlaps(one, box));
    const mouths = scene.portals
      .filter(isOpen)
      .filter(({ link: { exit } }) => isShown(boxAround(exit.at, exit.at, PORTAL_THROW)))
      .map(({ at, halfWidth }) => boxAround(at, at, halfWidth));
    const matters = (box: Box): boolean => isShown(box) || mouths.some((mouth) => overlaps(mouth, box));

    const [last, writer] = this.writers;
    writer.begin(layout.charts);
    const painter = new LightPainter(writer, new Occluders(this.rock, level, scene), this.still, hour);
    for (const { opening, box } of this.openings) {
      if (!matters(box)) continue;
      const patches = painter.sun(opening, this.sun, opening.isShaft ? sunSamples : 1);
      if (motes && hasMotes && opening.isShaft) drawMotes(motes.batch, opening, patches, motes.seconds);
    }
    const dimming = this.openings.length > 0 ? LAMPS_BY_DAY + (1 - LAMPS_BY_DAY) * daylightAt(hour).night : 1;
    const lights = [
      ...lightsOf(level, scene, opening).filter((light) => matters(boxOfLight(light))),
      ...this.ceilingLights
        .filter(({ box }) => matters(box))
        .map(({ light }) => ({ ...light, power: dimming * light.power })),
    ];
    for (const light of lights.slice(0, MAX_LIGHTS)) painter.light(light);
    if (!writer.equals(last)) this.writers = [writer, last];
    return { layout, triangles: this.writers[0] };
  }

  /** How the nodes that one camera sees are lit. With no map, the light is even. */
  illuminationOf(camera: Camera, viewpoint: Viewpoint, map: LightMap | null): Illumination {
    const { light } = this.room.theme;
    const ambience = {
      tint: product(rgbOf(light.ambient), grey(this.level.file.dark ? DARK : 1)),
      isEven: map === null,
      isOpenAir: this.openings.some(({ opening }) => !opening.isShaft),
    };
    const sky = new Sky(this.blank, camera, this.room.theme);
    const known = new Map<number, Atmosphere>();
    return {
      atmosphereOf(node) {
        // Hours are whole seconds, and a colour has three bits.
        const key = (Math.round(node.hours * 3600) * 8 + node.filter.takes) * 8 + node.filter.gives;
        const atmosphere = known.get(key) ?? atmosphereAt(viewpointBeyond(viewpoint, node), ambience, sky);
        known.set(key, atmosphere);
        return atmosphere;
      },
      toMap: (node) => map?.layout.chartOf.get(node)?.toMap,
    };
  }

  private layoutOf(trees: readonly SpaceNode[], density: number): MapLayout {
    const key = [density, trees.length, ...trees];
    if (!this.laid?.key.every((part, index) => part === key[index]))
      this.laid = { key, layout: layOutMap(this.level.grid, trees, density) };
    return this.laid.layout;
  }
}
