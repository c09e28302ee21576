// Pictures for menus, drawn off the screen by the stage's own renderer, so they never go stale.

import { type Level, loadLevel, type Scene, sceneOf, startState, type Vec, vec } from '@throughline/sim';
import { DEFAULT_SETTINGS } from '../../settings/settings.ts';
import { cameraAt } from '../cameras/camera.ts';
import { extentOf } from '../cameras/extent.ts';
import { LevelRenderer } from './level-renderer.ts';
import type { Frame } from './world-mesh.ts';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Still {
  readonly level: Level;
  readonly scene: Scene;
  readonly size: Size;
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
  /** As the editor's palette shows things: with gates, on a plain wall, in even light. */
  readonly isPlain?: boolean;
}

/** Pixels: the size of a chamber's card on a 1920x1080 screen. */
export const THUMBNAIL = { width: 512, height: 288 } as const;

/** Shares of a thumbnail that are kept round its rooms: above for the skyline, and below for a card's words. */
const MARGIN = { sides: 0.03, top: 0.12, bottom: 0.17 };

/** A level at its start, as large as it fits. */
export function thumbnailOf(level: Level, seats: readonly number[]): Still {
  const { left, bottom, right, top } = extentOf(level.grid).interior;
  const pixelsPerMetre = Math.min(
    (THUMBNAIL.width * (1 - 2 * MARGIN.sides)) / (right - left),
    (THUMBNAIL.height * (1 - MARGIN.top - MARGIN.bottom)) / (top - bottom),
  );
  const lift = (THUMBNAIL.height * (MARGIN.bottom - MARGIN.top)) / pixelsPerMetre;
  const centre = vec((left + right) / 2, (bottom + top - lift) / 2);
  return { level, scene: sceneOf(level, startState(level, seats)), size: THUMBNAIL, centre, pixelsPerMetre };
}

/** Metres from a landscape's ground to the top of its picture: the height of a place's distant layers, and some sky. */
const SKY_HEIGHT = 10;

/** Metres: the height of the skyline over the small room that a landscape is made from, and how far off that room is. */
const [GROUND, ROOM_DISTANCE] = [4, 120];

/** The land that a level is set in, at its hour, with no rooms. `skyShare` is the part of its height that is above ground. */
export function landscapeOf({ file: { theme, hour } }: Level, size: Size, skyShare: number): Still {
  const level = loadLevel({
    format: 1,
    theme,
    hour,
    rows: ['XXXX', 'X..X', 'X..X', 'XXXX'],
    elements: [{ type: 'spawn', at: [2, 1.6] }],
  });
  const metres = SKY_HEIGHT / skyShare;
  return {
    level,
    scene: sceneOf(level, startState(level, [])),
    size,
    centre: vec(ROOM_DISTANCE, GROUND + SKY_HEIGHT - metres / 2),
    pixelsPerMetre: size.height / metres,
  };
}

/** What there is to draw of a still. `isFlat` leaves out what only the GPU draws: the light map, and views through portals. */
export function frameOfStill(still: Still, isFlat = still.isPlain): { atlas: HTMLCanvasElement; frame: Frame } {
  const { level, scene, size, centre, pixelsPerMetre, isPlain = false } = still;
  const camera = cameraAt({ centre, pixelsPerMetre, roll: 0, mirrored: false }, { ...size, ratio: 1, covered: 0 });
  const renderer = new LevelRenderer(level, pixelsPerMetre, isPlain);
  const look = isFlat ? ({ quality: 'off', viewDepth: 0 } as const) : ({ quality: 'high' } as const);
  const frame = renderer.frameOf(
    {
      level,
      scene,
      settings: { ...DEFAULT_SETTINGS, ...look, reducedMotion: true },
      showsCircuit: isPlain,
      arcs: [],
      events: [],
      seats: [],
      covered: 0,
      grabLabel: '',
    },
    { camera, seconds: 0, cameraSeconds: 0 },
  );
  return { atlas: renderer.atlas.canvas, frame };
}
